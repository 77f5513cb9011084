# Read after a project's makefile in a dry run. It puts @VARIABLE@TARGET at the end of each variable
# that could carry flags, so that the commands show which ones reach them, and in what order.
ifeq ($(words $(MAKEFILE_LIST)),1)
MAKEFILE_LIST :=
include $(firstword $(wildcard GNUmakefile makefile Makefile))
endif

dbgstress_names := $(sort CC CXX CFLAGS CXXFLAGS LDFLAGS $(filter-out MAKE% GNUMAKE% MFLAGS .%, \
  $(filter %FLAGS,$(.VARIABLES)) $(foreach name,$(.VARIABLES),$(if $(filter -g%,$(value $(name))),$(name)))))
$(info @makefile $(realpath $(firstword $(MAKEFILE_LIST))))
$(info @folder $(CURDIR))
$(info @goal $(notdir $(lastword $(.DEFAULT_GOAL) $(MAKECMDGOALS))))
$(info @debug $(foreach name,$(dbgstress_names),$(if $(filter -g%,$($(name))),$(name))))

# Even a dry run starts the recipes that call make, or that remake a makefile.
override SHELL := true

$(foreach name,$(dbgstress_names), \
  $(eval %.o: private override $(name) += @$(name)@%.o) \
  $(eval $(dbgstress_targets): private override $(name) += @$(name)@$$@))
