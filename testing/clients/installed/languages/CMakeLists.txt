# A project that asks for an older C++, and for whichever of Pumice's components are in WANTED.
cmake_minimum_required(VERSION 3.16)
project(languages CXX)
set(CMAKE_CXX_STANDARD 14)
if(Fortran IN_LIST WANTED)
  enable_language(Fortran)
endif()

find_package(pumice REQUIRED COMPONENTS ${WANTED})

add_executable(cpp_client client.cpp)
target_link_libraries(cpp_client PRIVATE pumice::pumice)
if(MPI IN_LIST WANTED)
  target_compile_definitions(cpp_client PRIVATE WITH_MPI)
  target_link_libraries(cpp_client PRIVATE pumice::mpi)
endif()

if(Fortran IN_LIST WANTED)
  add_executable(fortran_client client.f90)
  target_link_libraries(fortran_client PRIVATE pumice::fortran)
endif()
