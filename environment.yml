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
  # conda-forge has no ZXing-C++ library, so a host shows its address without a QR code.
