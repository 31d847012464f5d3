# The lit suites: upstream's SPIR-V tests and ours, as they lie in the tree.
foreach(SUITE IN ITEMS llvm clang)
  configure_file(lit.site.cfg.py.in "${SUITE}/lit.site.cfg.py" @ONLY)
endforeach()
