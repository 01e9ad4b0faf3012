cmake_minimum_required(VERSION 3.16)
project(client C)

find_package(pumice 0.1 REQUIRED)

add_executable(shared_client client.c)
target_link_libraries(shared_client PRIVATE pumice::pumice)

add_executable(static_client client.c)
target_link_libraries(static_client PRIVATE pumice::static)
