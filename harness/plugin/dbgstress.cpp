// A pass plugin for LLVM 19 and 22 that switches jump threading's cleanup of
// debug records, prunes the records of vanished inlined calls, and counts.
//
//   c++ $(llvm-config-22 --cxxflags) -O2 -DNDEBUG -fno-access-control -fPIC
//       -shared dbgstress.cpp -o dbgstress.so
//
// It sets private members of the real pass, hence -fno-access-control.
//
// DBGSTRESS_CLEANUP       stock (the default), off, in-loop, at-end, first,
//                         amortized, or like-stock for this release's own
// DBGSTRESS_PRUNE         1 (the default) or 0
// DBGSTRESS_PRUNE_BEFORE  the function passes to prune before, with commas
// DBGSTRESS_COUNTS        a file to write the counts of debug values to
//
// -dbgstress-no-variables=F,G drops every variable of these functions. It is an
// option, so that a build can give it to one file.

#include "llvm/ADT/StringExtras.h"
#include "llvm/Analysis/AliasAnalysis.h"
#include "llvm/Analysis/DomTreeUpdater.h"
#include "llvm/Analysis/LazyValueInfo.h"
#include "llvm/Analysis/TargetTransformInfo.h"
#include "llvm/IR/DebugInfo.h"
#include "llvm/IR/Dominators.h"
#include "llvm/IR/InstIterator.h"
#include "llvm/IR/Module.h"
#include "llvm/Passes/PassBuilder.h"
#include "llvm/Support/CommandLine.h"
#include "llvm/Transforms/Scalar/JumpThreading.h"
#include "llvm/Transforms/Utils/BasicBlockUtils.h"
#include "llvm/Transforms/Utils/Local.h"

#if LLVM_VERSION_MAJOR == 22
#include "llvm/Plugins/PassPlugin.h"
#elif LLVM_VERSION_MAJOR == 19
#include "llvm/Passes/PassPlugin.h"
#else
#error "the dbgstress plugin supports LLVM 19 and 22"
#endif

using namespace llvm;

namespace {

[[noreturn]] void fail(const Twine &Message) {
  errs() << "dbgstress plugin: " << Message << "\n";
  std::_Exit(2);
}

template <typename Unit> const Unit *unitOf(const Any &IR) {
  const auto *Found = any_cast<const Unit *>(&IR);
  return Found ? *Found : nullptr;
}

// Counting

int64_t debugValues(const BasicBlock &Block) {
  int64_t Count = 0;
  for (const Instruction &I : Block)
    for (DbgVariableRecord &Record : filterDbgVars(I.getDbgRecordRange()))
      Count += Record.isDbgValue() || Record.isDbgAssign();
  return Count;
}

int64_t debugValues(const Function &F) {
  int64_t Count = 0;
  for (const BasicBlock &Block : F)
    Count += debugValues(Block);
  return Count;
}

/// Follows the module's debug values, and writes them out when the pipeline is
/// destroyed. A step is a change in their number. It looks between passes, and
/// inside jump threading unless the cleanup is `stock`. It sees no back end.
class Counter {
public:
  explicit Counter(StringRef Path) : Path(Path) {}

  ~Counter() {
    std::error_code Error;
    raw_fd_ostream File(Path, Error);
    if (!Error) {
      write(File);
      File.close();
      Error = File.error();
    }
    if (Error)
      fail("cannot write DBGSTRESS_COUNTS=" + Path + ": " + Error.message());
  }

  void beforePass(const Any &IR) {
    if (const auto *M = unitOf<Module>(IR); M && !In) {
      recount(*M);
      In = Live;
    }
  }

  /// Loop passes are seen together, when their function's loops are done.
  void afterPass(const Any &IR) {
    if (const auto *F = unitOf<Function>(IR)) {
      set(*F, debugValues(*F));
    } else if (const auto *M = unitOf<Module>(IR)) {
      recount(*M);
    } else if (const auto *Cycle = unitOf<LazyCallGraph::SCC>(IR)) {
      for (const LazyCallGraph::Node &Node : *Cycle)
        PerFunction[&Node.getFunction()] = debugValues(Node.getFunction());
      // The inliner also empties callees, which are outside the cycle.
      sum(*Cycle->begin()->getFunction().getParent());
    }
  }

  void set(const Function &F, int64_t Count) {
    observe(Live + Count - std::exchange(PerFunction[&F], Count));
  }

private:
  struct Sample {
    int64_t Step = 0, Live = 0;
  };
  static constexpr size_t MostSpans = 198;

  void recount(const Module &M) {
    PerFunction.clear();
    for (const Function &F : M)
      if (!F.empty())
        PerFunction[&F] = debugValues(F);
    sum(M);
  }

  void sum(const Module &M) {
    int64_t Total = 0;
    for (const Function &F : M)
      Total += F.empty() ? 0 : PerFunction.lookup(&F);
    observe(Total);
  }

  /// Keeps the highest sample of each span of steps, and so the peak.
  void observe(int64_t Count) {
    if (std::exchange(Live, Count) == Count || !In)
      return;
    if (Steps == Stride * MostSpans) {
      for (size_t I = 0; I < MostSpans / 2; ++I)
        Spans[I] = higher(Spans[2 * I], Spans[2 * I + 1]);
      Spans.truncate(MostSpans / 2);
      Stride *= 2;
    }
    bool StartsSpan = Steps % Stride == 0;
    Sample Now{int64_t(++Steps), Live};
    Spans.push_back(StartsSpan ? Now : higher(Spans.pop_back_val(), Now));
  }

  static Sample higher(Sample A, Sample B) { return B.Live > A.Live ? B : A; }

  void write(raw_ostream &Out) {
    if (!Spans.empty() && Spans.back().Step != int64_t(Steps))
      Spans.push_back({int64_t(Steps), Live});
    Sample Peak{0, In.value_or(0)};
    Out << "{\"timeline\":[[0," << Peak.Live << "]";
    for (Sample Each : Spans) {
      Out << ",[" << Each.Step << "," << Each.Live << "]";
      Peak = higher(Peak, Each);
    }
    Out << "],\"debug_values_in\":" << In.value_or(0)
        << ",\"debug_values_peak\":" << Peak.Live
        << ",\"debug_values_out\":" << Live << "}\n";
  }

  std::string Path;
  DenseMap<const Function *, int64_t> PerFunction;
  std::optional<int64_t> In;
  int64_t Live = 0;
  size_t Steps = 0, Stride = 1;
  SmallVector<Sample, MostSpans + 1> Spans;
};

// Pruning

/// Jump threading is what clones the records, and it runs soon after each round
/// of inlining. -O1 has no jump threading, but has ADCE.
constexpr StringRef DefaultPlaces = "JumpThreadingPass,ADCEPass";

/// Drops the records of inlined calls that have no instruction left, of their
/// own or of a call inlined into them. No debugger can stop in such a frame.
void prune(Function &F) {
  if (!F.getSubprogram())
    return;
  SmallPtrSet<const DILocation *, 32> CallsWithCode;
  const DILocation *Previous = nullptr;
  SmallVector<Instruction *, 64> Holders;
  for (Instruction &I : instructions(F)) {
    if (I.DebugMarker)
      Holders.push_back(&I);
    const DILocation *Location = I.getDebugLoc().get();
    const DILocation *Call = Location ? Location->getInlinedAt() : nullptr;
    if (Call != std::exchange(Previous, Call))
      while (Call && CallsWithCode.insert(Call).second)
        Call = Call->getInlinedAt();
  }
  for (Instruction *I : Holders)
    for (DbgRecord &Record : make_early_inc_range(I->getDbgRecordRange())) {
      const DILocation *Call = Record.DbgLoc->getInlinedAt();
      if (!Call || CallsWithCode.contains(Call))
        continue;
      // A store that is linked to the record may yet be split or moved.
      auto *Variable = dyn_cast<DbgVariableRecord>(&Record);
      if (!Variable || !Variable->isDbgAssign() ||
          at::getAssignmentInsts(Variable).empty())
        Record.eraseFromParent();
    }
}

// Jump threading

enum class Cleanup { Stock, Off, InLoop, AtEnd, First, Amortized, LikeStock };

constexpr Cleanup OfThisRelease =
    LLVM_VERSION_MAJOR == 19 ? Cleanup::InLoop : Cleanup::AtEnd;

/// Applies one cleanup to one function, and follows its number of debug values
/// by differences, because counting afresh at each edit would be cubic.
///
/// `amortized` learns of a clone only once it is made. So it cleans the source
/// and the first copy then, where the built-in passes clean just before. It
/// cannot see which blocks SSA repair edits, so it collects from all of them.
class Cleaner {
public:
  Cleaner(Cleanup When, Function &F, Counter *Counts)
      : When(When), F(F), Counts(Counts) {
    if (followsValues()) {
      Live = debugValues(F);
      planCollection();
    }
    if (When == Cleanup::First)
      cleanAll();
  }

  bool followsValues() const { return Counts || When == Cleanup::Amortized; }

  void add(int64_t Values) {
    Live += Values;
    if (Counts)
      Counts->set(F, Live);
  }

  void recount() { add(debugValues(F) - Live); }

  void afterCloning(ArrayRef<BasicBlock *> Sources, BasicBlock &Copy) {
    if (When != Cleanup::Amortized)
      return;
    if (Sources != ArrayRef<BasicBlock *>(JustCleaned)) {
      JustCleaned.assign(Sources.begin(), Sources.end());
      for (BasicBlock *Source : Sources)
        clean(*Source);
      // Otherwise the copy was appended to a predecessor, which may be long.
      if (Copy.getSingleSuccessor())
        clean(Copy);
    }
    if (Live >= CollectAt) {
      cleanAll();
      planCollection();
    }
  }

  void afterOtherEdit() { JustCleaned.clear(); }

  void afterWorkOn(BasicBlock &Block) {
    if (When == Cleanup::InLoop)
      clean(Block);
  }

  void afterLastChange() {
    if (When != Cleanup::Off && When != Cleanup::InLoop)
      cleanAll();
  }

private:
  static constexpr int64_t Growth = 3;

  void planCollection() { CollectAt = Growth * Live + F.getInstructionCount(); }

  int64_t valuesIn(const BasicBlock &Block) const {
    return followsValues() ? debugValues(Block) : 0;
  }

  void clean(BasicBlock &Block) {
    int64_t Before = valuesIn(Block);
    if (RemoveRedundantDbgInstrs(&Block))
      add(valuesIn(Block) - Before);
  }

  void cleanAll() {
    for (BasicBlock &Block : F)
      clean(Block);
  }

  Cleanup When;
  Function &F;
  Counter *Counts;
  int64_t Live = 0, CollectAt = 0;
  SmallVector<BasicBlock *, 2> JustCleaned;
};

/// One run of the real pass over one function. LLVM's own sweep has its cleanup
/// built in, so this one stands in for it and must decide exactly as it does.
class Sweep {
public:
  Sweep(Function &F, FunctionAnalysisManager &Analyses, Cleaner &Records)
      : F(F), Records(Records) {
    Pass.F = &F;
    Pass.FAM = &Analyses;
    Pass.TTI = &Analyses.getResult<TargetIRAnalysis>(F);
    Pass.TLI = &Analyses.getResult<TargetLibraryAnalysis>(F);
    Pass.LVI = &Analyses.getResult<LazyValueAnalysis>(F);
    Pass.AA = &Analyses.getResult<AAManager>(F);
    auto &Dominators = Analyses.getResult<DominatorTreeAnalysis>(F);
    Pass.DTU = std::make_unique<DomTreeUpdater>(
        Dominators, DomTreeUpdater::UpdateStrategy::Lazy);
    Function *Guard = F.getParent()->getFunction("llvm.experimental.guard");
    Pass.HasGuards = Guard && !Guard->use_empty();

    static cl::Option *Limit = option("jump-threading-threshold");
    static auto *CrossesHeaders = static_cast<cl::opt<bool> *>(
        option("jump-threading-across-loop-headers"));
    bool IsFrugal = F.hasMinSize() && !Limit->getNumOccurrences();
    Pass.BBDupThreshold = IsFrugal ? MinSizeLimit : Pass.DefaultBBDupThreshold;
    if (!*CrossesHeaders)
      Pass.findLoopHeaders(F);
    for (BasicBlock &Block : F)
      if (!Dominators.isReachableFromEntry(&Block))
        unreachable().insert(&Block);
  }

  PreservedAnalyses run() {
    if (!visitAll())
      return PreservedAnalyses::all();
    while (visitAll()) {
    }
    Records.afterLastChange();
    Pass.DTU->flush();
    return Pass.getPreservedAnalysis();
  }

private:
  static constexpr unsigned MinSizeLimit = 3;

  static cl::Option *option(StringRef Name) {
    return cl::getRegisteredOptions().lookup(Name);
  }

  bool visitAll() {
    Changed = false;
    for (BasicBlock &Block : F) {
      if (unreachable().contains(&Block))
        continue;
      while (thread(Block))
        noteChange();
      if (Changed)
        Records.afterWorkOn(Block);
      bool Stays =
          Block.isEntryBlock() || Pass.DTU->isBBPendingDeletion(&Block);
      if (!Stays && (deleteIfDead(Block) || foldIfEmpty(Block))) {
        LastDeleted = WeakVH(&Block);
        noteChange();
      }
    }
    return Changed;
  }

  void noteChange() { Changed = Pass.ChangedSinceLastAnalysisUpdate = true; }

  /// The pass does not say when it clones. But only a clone gives a successor
  /// a new edge while the block keeps its terminator, and the newest edge is
  /// the first in a block's list of uses.
  bool thread(BasicBlock &Block) {
    if (!Records.followsValues())
      return Pass.processBlock(&Block);
    WeakVH Terminator = Block.getTerminator();
    BasicBlock *OnlyPredecessor = Block.getSinglePredecessor();
    NewestEdges.clear();
    for (BasicBlock *Successor : successors(&Block))
      if (Successor != &Block)
        NewestEdges.emplace_back(Successor, Successor->user_back());

    bool Threaded = Pass.processBlock(&Block);
    if (Threaded && Terminator == Block.getTerminator())
      for (auto [Successor, Newest] : NewestEdges) {
        if (Successor->use_empty()) // It was also the predecessor, and merged.
          continue;
        auto *Jump = dyn_cast<Instruction>(Successor->user_back());
        if (!Jump || Jump == Newest || Jump == Terminator)
          continue;
        SmallVector<BasicBlock *, 2> Sources{&Block};
        // A block with one predecessor is cloned together with it.
        if (OnlyPredecessor && OnlyPredecessor == Block.getSinglePredecessor())
          Sources.push_back(OnlyPredecessor);
        if (!recountIfFreed())
          for (BasicBlock *Source : Sources)
            Records.add(debugValues(*Source));
        Records.afterCloning(Sources, *Jump->getParent());
        return true;
      }
    recountIfFreed();
    if (Threaded && Pass.HasGuards) // Threading a guard clones part of a block.
      Records.recount();
    Records.afterOtherEdit();
    return Threaded;
  }

  /// Deleted blocks keep their records until the pass ends, or until it needs
  /// branch weights and frees them all.
  bool recountIfFreed() {
    if (!LastDeleted || *LastDeleted)
      return false;
    LastDeleted.reset();
    Records.recount();
    return true;
  }

  bool deleteIfDead(BasicBlock &Block) {
    if (!pred_empty(&Block))
      return false;
    Pass.LoopHeaders.erase(&Block);
    Pass.LVI->eraseBlock(&Block);
    DeleteDeadBlock(&Block, Pass.DTU.get());
    return true;
  }

  bool foldIfEmpty(BasicBlock &Block) {
    auto *Jump = dyn_cast<BranchInst>(&*Block.getFirstNonPHIOrDbg());
    if (!Jump || Jump->isConditional())
      return false;
    BasicBlock *Target = Jump->getSuccessor(0);
    if (Pass.LoopHeaders.count(&Block) || Pass.LoopHeaders.count(Target))
      return false;
    if (!TryToSimplifyUncondBranchFromEmptyBlock(&Block, Pass.DTU.get()))
      return false;
    Pass.LVI->eraseBlock(&Block);
    Records.afterWorkOn(*Target);
    return true;
  }

#if LLVM_VERSION_MAJOR == 19
  SmallPtrSet<BasicBlock *, 16> Unreachable;
  SmallPtrSetImpl<BasicBlock *> &unreachable() { return Unreachable; }
#else
  SmallPtrSetImpl<BasicBlock *> &unreachable() { return Pass.Unreachable; }
#endif

  Function &F;
  Cleaner &Records;
  JumpThreadingPass Pass;
  SmallVector<std::pair<BasicBlock *, User *>> NewestEdges;
  std::optional<WeakVH> LastDeleted;
  bool Changed = false;
};

/// Has the real pass's name, so that timers and printers treat it as that pass.
struct DrivenPass : PassInfoMixin<DrivenPass> {
  DrivenPass(Cleanup When, Counter *Counts) : When(When), Counts(Counts) {}

  static StringRef name() { return JumpThreadingPass::name(); }

  PreservedAnalyses run(Function &F, FunctionAnalysisManager &Analyses) {
    if (Analyses.getResult<TargetIRAnalysis>(F).hasBranchDivergence(&F))
      return PreservedAnalyses::all();
    Cleaner Records(When, F, Counts);
    return Sweep(F, Analyses, Records).run();
  }

  Cleanup When;
  Counter *Counts;
};

/// A plugin cannot take a pass out of a pipeline, but it can veto each run. So
/// this vetoes jump threading, and runs `DrivenPass` at that moment.
void replaceJumpThreading(PassBuilder &Builder, DrivenPass Pass) {
  struct State {
    FunctionPassManager Passes;
    FunctionAnalysisManager *Analyses = nullptr;
    bool IsRunning = false;
    std::optional<PreservedAnalyses> Unreported;
  };
  auto Shared = std::make_shared<State>();
  Shared->Passes.addPass(std::move(Pass));
  Builder.registerAnalysisRegistrationCallback(
      [Shared](FunctionAnalysisManager &Found) { Shared->Analyses = &Found; });

  // The other vetoes, such as `optnone` and bisection, judge only the stand-in.
  auto &Hooks = *Builder.getPassInstrumentationCallbacks();
  auto Others = std::move(Hooks.ShouldRunOptionalPassCallbacks);
  Hooks.registerShouldRunOptionalPassCallback(
      [Shared, Others = std::move(Others)](StringRef Name, Any IR) mutable {
        if (Name != DrivenPass::name() || Shared->IsRunning) {
          bool Runs = true;
          for (auto &Allows : Others)
            Runs &= Allows(Name, IR);
          return Runs;
        }
        Shared->IsRunning = true;
        PreservedAnalyses Kept = Shared->Passes.run(
            const_cast<Function &>(*unitOf<Function>(IR)), *Shared->Analyses);
        Shared->IsRunning = false;
        if (!Kept.areAllPreserved())
          Shared->Unreported = std::move(Kept);
        return false;
      });

  // A vetoed pass is taken to change nothing, which would leave the call graph
  // stale. The next pass to end, or the enclosing one, reports the change.
  Hooks.registerAfterPassCallback(
      [Shared](StringRef, Any, const PreservedAnalyses &Kept) {
        if (!Shared->Unreported)
          return;
        const_cast<PreservedAnalyses &>(Kept).intersect(*Shared->Unreported);
        Shared->Unreported.reset();
      });
}

// Functions without variables

cl::list<std::string> NoVariables("dbgstress-no-variables", cl::CommaSeparated);

void dropVariables(const Function *F) {
  if (!F || !is_contained(NoVariables, F->getName()))
    return;
  for (Instruction &I : instructions(const_cast<Function &>(*F))) {
    I.dropDbgRecords();
    I.setMetadata(LLVMContext::MD_DIAssignID, nullptr);
  }
}

/// Inlining brings in the callees' variables, and SROA is the first pass after
/// it that would multiply them.
void dropVariablesBefore(StringRef Pass, Any IR) {
  if (const auto *M = unitOf<Module>(IR))
    for (StringRef Name : NoVariables)
      dropVariables(M->getFunction(Name));
  else if (Pass == "SROAPass")
    dropVariables(unitOf<Function>(IR));
}

// Settings

StringRef setting(const char *Name, StringRef Default) {
  StringRef Value = std::getenv(Name);
  return Value.empty() ? Default : Value;
}

size_t choice(const char *Name, ArrayRef<StringRef> DefaultFirst) {
  StringRef Value = setting(Name, DefaultFirst.front());
  const StringRef *Found = find(DefaultFirst, Value);
  if (Found == DefaultFirst.end())
    fail(Twine(Name) + " is '" + Value + "', but must be one of " +
         join(DefaultFirst, ", "));
  return Found - DefaultFirst.begin();
}

SmallVector<StringRef, 4> places(PassInstrumentationCallbacks &Hooks) {
  StringRef Given = setting("DBGSTRESS_PRUNE_BEFORE", DefaultPlaces);
  SmallVector<StringRef, 4> Places;
  Given.split(Places, ',');
  // The first look-up makes LLVM list all its passes, so the default skips it.
  if (Given != DefaultPlaces)
    for (StringRef Name : Places)
      if (Hooks.getPassNameForClassName(Name).empty())
        fail("DBGSTRESS_PRUNE_BEFORE: '" + Name +
             "' is not a pass's class name, such as SROAPass");
  return Places;
}

void install(PassBuilder &Builder) {
  auto When = Cleanup(
      choice("DBGSTRESS_CLEANUP", {"stock", "off", "in-loop", "at-end", "first",
                                   "amortized", "like-stock"}));
  if (When == Cleanup::LikeStock)
    When = OfThisRelease;
  bool Prunes = choice("DBGSTRESS_PRUNE", {"1", "0"}) == 0;
  auto *Hooks = Builder.getPassInstrumentationCallbacks();
  if (!Hooks)
    fail("this tool does not let plugins watch its passes");

  std::shared_ptr<Counter> Counts;
  if (StringRef Path = setting("DBGSTRESS_COUNTS", ""); !Path.empty()) {
    Counts = std::make_shared<Counter>(Path);
    Hooks->registerBeforeNonSkippedPassCallback(
        [Counts](StringRef, Any IR) { Counts->beforePass(IR); });
    Hooks->registerAfterPassCallback(
        [Counts](StringRef, Any IR, const PreservedAnalyses &) {
          Counts->afterPass(IR);
        });
  }
  if (!NoVariables.empty())
    Hooks->registerBeforeNonSkippedPassCallback(dropVariablesBefore);
  if (Prunes) {
    Hooks->registerBeforeNonSkippedPassCallback(
        [Counts, Places = places(*Hooks)](StringRef Name, Any IR) {
          if (!is_contained(Places, Name))
            return;
          const auto *F = unitOf<Function>(IR);
          if (!F)
            fail("DBGSTRESS_PRUNE_BEFORE: " + Name + " is no function pass");
          prune(const_cast<Function &>(*F));
          if (Counts)
            Counts->afterPass(IR);
        });
  }
  if (When != Cleanup::Stock)
    replaceJumpThreading(Builder, DrivenPass(When, Counts.get()));
}

} // namespace

extern "C" PassPluginLibraryInfo llvmGetPassPluginInfo() {
  return {LLVM_PLUGIN_API_VERSION, "dbgstress", "1", install};
}
