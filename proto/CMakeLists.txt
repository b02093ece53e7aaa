set(generated_sources)
foreach(name directory groups leaderboard leagues lobby matchmaking medals race_instance reports social staff stewarding)
  set(stem ${CMAKE_CURRENT_BINARY_DIR}/hairpin/v1/${name})
  add_custom_command(
    OUTPUT ${stem}.pb.cc ${stem}.pb.h ${stem}.grpc.pb.cc ${stem}.grpc.pb.h
    COMMAND protobuf::protoc -I ${CMAKE_CURRENT_SOURCE_DIR}
            --cpp_out ${CMAKE_CURRENT_BINARY_DIR} --grpc_out ${CMAKE_CURRENT_BINARY_DIR}
            --plugin=protoc-gen-grpc=$<TARGET_FILE:gRPC::grpc_cpp_plugin>
            hairpin/v1/${name}.proto
    DEPENDS hairpin/v1/${name}.proto)
  list(APPEND generated_sources ${stem}.pb.cc ${stem}.grpc.pb.cc)
endforeach()

add_library(hairpin_proto STATIC ${generated_sources})
add_library(hairpin::proto ALIAS hairpin_proto)
target_include_directories(hairpin_proto SYSTEM PUBLIC ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(hairpin_proto PUBLIC gRPC::grpc++ protobuf::libprotobuf)
