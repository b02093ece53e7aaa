#include "services/matchmaking/instances_service.hpp"

#include <hairpin/v1/staff.grpc.pb.h>

#include "services/matchmaking/instances.hpp"

namespace hairpin::matchmaking {
namespace {

class InstancesService : public v1::Instances::Service {
 public:
  InstancesService(services::RpcGuard guard, services::Redis& redis)
      : guard_(std::move(guard)), redis_(redis) {}

 private:
  HAIRPIN_RPC(ListInstances) {
    std::vector<v1::InstanceStatus> statuses = live_instances(redis_);
    std::ranges::sort(statuses, {}, &v1::InstanceStatus::rpc_address);
    v1::ListInstancesResponse response;
    for (const v1::InstanceStatus& status : statuses) {
      v1::InstanceLoad& instance = *response.add_instances();
      instance.set_address(status.rpc_address());
      instance.set_region(status.region());
      instance.set_races(status.races());
      instance.set_capacity(status.capacity());
      instance.set_load(status.load());
    }
    return response;
  }

  services::RpcGuard guard_;
  services::Redis& redis_;
};

}  // namespace

std::unique_ptr<grpc::Service> make_instances_service(services::RpcGuard guard,
                                                      services::Redis& redis) {
  return std::make_unique<InstancesService>(std::move(guard), redis);
}

}  // namespace hairpin::matchmaking
