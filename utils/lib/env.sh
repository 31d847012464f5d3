# shellcheck shell=bash
# Sourced by the scripts in utils/: where things are.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/../.." && pwd)
export SPIRV_SERIES_BUILD=${SPIRV_SERIES_BUILD:-$root/build}
export SPIRV_SERIES_LLVM=${SPIRV_SERIES_LLVM:-22}
# The folder of the chosen build.
# shellcheck disable=SC2034
case $SPIRV_SERIES_LLVM in
22) build=$SPIRV_SERIES_BUILD ;;
19) build=$SPIRV_SERIES_BUILD/llvm-19 ;;
*)
  echo "SPIRV_SERIES_LLVM is '$SPIRV_SERIES_LLVM', but must be 22 or 19." >&2
  exit 2
  ;;
esac
export SPIRV_SERIES_CACHE=${SPIRV_SERIES_CACHE:-${XDG_CACHE_HOME:-$HOME/.cache}/spirv-series}
# utils/setup links each conda-forge program that we use into this folder.
export PATH=$SPIRV_SERIES_CACHE/bin:$PATH
export PYTHONPATH=$root/utils/lib${PYTHONPATH:+:$PYTHONPATH}
# Without it ccache does not cache a file that uses a precompiled header.
export CCACHE_SLOPPINESS=pch_defines,time_macros
