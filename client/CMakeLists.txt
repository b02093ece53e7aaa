add_subdirectory(session)
