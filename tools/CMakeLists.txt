add_subdirectory(stack)
add_subdirectory(cli)
