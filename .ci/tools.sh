# shellcheck shell=bash
# Installs outside tools, for .ci/run and results/regenerate. Source it.

TOOLS=${DBGSTRESS_TOOLS:-${XDG_CACHE_HOME:-$HOME/.cache}/dbgstress-tools}
mkdir -p "$TOOLS/bin"
export PATH=$TOOLS/bin:$PATH

install_debian_packages() {
  local as_root=() package missing=()
  [ "$(id -u)" = 0 ] || as_root=(sudo)
  for package; do
    dpkg-query -W -f='${Status}' "$package" 2>/dev/null | grep -q 'ok installed' || missing+=("$package")
  done
  [ ${#missing[@]} = 0 ] && return
  "${as_root[@]}" apt-get update -qq
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
}

# Makes PROGRAM of conda-forge's PACKAGE available as NAME.
link_from_conda() {
  local package=$1 program=$2 name=$3
  [ -x "$TOOLS/bin/$name" ] && return
  micromamba create -y -q -p "$TOOLS/$name" -c conda-forge "$package"
  ln -sf "$TOOLS/$name/bin/$program" "$TOOLS/bin/$name"
}

install_conda_program() { link_from_conda "$1" "$1" "$1"; }

# A release that Debian lacks, as opt-MAJOR.
install_llvm() { link_from_conda "llvm-tools=$1" opt "opt-${1%%.*}"; }
