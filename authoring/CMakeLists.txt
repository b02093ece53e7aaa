add_subdirectory(import)
add_subdirectory(generate)
add_subdirectory(check)
if(TARGET meshoptimizer::meshoptimizer)  # No server reads models.
  add_subdirectory(gltf)
  add_subdirectory(model)
endif()
