# What the build needs, from conda-forge. `./dev` knows the environment by its name.
name: noughts
channels:
  - conda-forge
  - nodefaults
dependencies:
  - cmake >=3.25
  - coreutils # for nproc, which macOS lacks
  - cxx-compiler
  - libboost-headers
  - libhwy
  - ninja
  - qt6-main
  - sdl2
  # ZXing is missing: conda-forge's zxing-cpp holds only a Python module, with no headers or library.
