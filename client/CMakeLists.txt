add_subdirectory(session)  # The bots need it too.
if(HAIRPIN_SERVER_ONLY)
  return()
endif()
add_subdirectory(audio)
add_subdirectory(input)
add_subdirectory(render)
add_subdirectory(ui)
add_subdirectory(app)
