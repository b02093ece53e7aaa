#include "services/common/message_json.hpp"

#include <google/protobuf/util/json_util.h>
#include <nlohmann/json.hpp>

#include "core/base/error.hpp"

namespace hairpin::services {

Json message_to_json(const google::protobuf::Message& message) {
  google::protobuf::util::JsonPrintOptions options;
  options.preserve_proto_field_names = true;
  options.always_print_primitive_fields = true;
  std::string text;
  const auto status = MessageToJsonString(message, &text, options);
  if (!status.ok()) {
    throw Error("A {} cannot be written as JSON: {}", message.GetTypeName(), status.ToString());
  }
  return parse_json(text, message.GetTypeName());
}

void message_from_json(const Json& json, google::protobuf::Message& message) {
  const auto status = google::protobuf::util::JsonStringToMessage(dump_json(json), &message);
  if (!status.ok()) {
    throw Error("The JSON is not a {}: {}", message.GetTypeName(), status.ToString());
  }
}

}  // namespace hairpin::services
