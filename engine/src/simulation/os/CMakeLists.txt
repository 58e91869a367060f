# One source for each platform. The module has no public header.
muster_library(os SOURCES linux.cpp)
target_compile_features(muster_os PRIVATE cxx_std_20)
