# How the project's targets are made.

if(PROJECT_IS_TOP_LEVEL)
  if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set_property(CACHE CMAKE_BUILD_TYPE PROPERTY VALUE Release)
  endif()
endif()

# A module compiles much faster as one file. Like all that is set here, a parent project does not see this.
if(NOT DEFINED CMAKE_UNITY_BUILD)
  set(CMAKE_UNITY_BUILD ON)
  set(CMAKE_UNITY_BUILD_BATCH_SIZE 0)
endif()

if(MUSTER_SANITIZE)
  add_compile_options(-fsanitize=${MUSTER_SANITIZE} -fno-sanitize-recover=all -fno-omit-frame-pointer)
  # The instrumentation makes GCC see uninitialised reads where there are none. Other builds still warn of them.
  add_compile_options($<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)
  add_link_options(-fsanitize=${MUSTER_SANITIZE})
endif()

if(MUSTER_FUZZ)
  add_compile_options(-fsanitize=fuzzer-no-link)
endif()

function(muster_warnings target)
  if(MSVC)
    return()
  endif()
  target_compile_options(${target} PRIVATE
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
    -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough $<$<BOOL:${MUSTER_WERROR}>:-Werror>
    # GCC's finds arithmetic that slips into doubles. Clang's also objects to storing a float in one, which is exact.
    $<$<CXX_COMPILER_ID:GNU>:-Wdouble-promotion>
    # In a unity build GCC takes every source for a header, where this warning would be right.
    $<$<AND:$<CXX_COMPILER_ID:GNU>,$<BOOL:$<TARGET_PROPERTY:UNITY_BUILD>>>:-Wno-subobject-linkage>
    # EM_ASM names its arguments with dollars.
    $<$<BOOL:${EMSCRIPTEN}>:-Wno-dollar-in-identifier-extension>
    # Clang 19 reports a deprecated call inside libstdc++ 12's own stable_sort. GCC still checks ours.
    $<$<CXX_COMPILER_ID:Clang>:-Wno-deprecated-declarations>)
endfunction()

# muster_component(NAME) begins a component of the package. Each library that follows it, in the calling folder
# or below, is a module of the engine, and is installed in that component.
function(muster_component name)
  set(muster_current_component ${name} PARENT_SCOPE)
  if(MUSTER_INSTALL)
    install(EXPORT ${name} NAMESPACE muster:: FILE muster-${name}-targets.cmake
      DESTINATION ${muster_package_folder} COMPONENT development)
  endif()
endfunction()

# muster_bundle(NAME) makes muster::NAME, which links every module so far.
function(muster_bundle name)
  get_property(modules GLOBAL PROPERTY muster_modules)
  muster_library(${name} PUBLIC ${modules})
endfunction()

# muster_library(NAME [SOURCES ...] [PUBLIC ...] [PRIVATE ...]) makes muster_NAME, also known as muster::NAME.
function(muster_library name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  set(target muster_${name})
  if(arg_SOURCES)
    add_library(${target} STATIC ${arg_SOURCES})
    target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
    muster_warnings(${target})
  else()
    add_library(${target} INTERFACE)
    target_link_libraries(${target} INTERFACE ${arg_PUBLIC})
  endif()
  add_library(muster::${name} ALIAS ${target})
  if(NOT muster_current_component)
    return()
  endif()

  if(arg_SOURCES)
    # Only modules are given the private headers, so a game that includes one does not compile.
    target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR}/engine/src)
    # So that a user's shared library can hold it. The option keeps calls as direct as in a program.
    if(muster_platform STREQUAL linux)
      set_target_properties(${target} PROPERTIES POSITION_INDEPENDENT_CODE ON)
      target_compile_options(${target} PRIVATE -fno-semantic-interposition)
    endif()
    if(NOT MUSTER_DEBUG_ENGINE AND NOT MSVC)
      target_compile_options(${target} BEFORE PRIVATE $<$<OR:$<CONFIG:Debug>,$<CONFIG:>>:-O3>)
    endif()
  endif()
  set_property(GLOBAL APPEND PROPERTY muster_modules muster::${name})
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${name})
  if(MUSTER_INSTALL)
    install(TARGETS ${target} EXPORT ${muster_current_component} COMPONENT development
      INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
  endif()
endfunction()
