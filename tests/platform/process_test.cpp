#include "platform/process.hpp"

#include "platform/file_lock.hpp"
#include "platform/memory_file.hpp"
#include "platform/pipe.hpp"
#include "tests/support/scratch.hpp"
#include "tests/support/testing.hpp"

namespace hairpin::test {
namespace {

platform::Command shell_command(const std::string& script) {
  return {.arguments = {"/bin/sh", "-c", script}};
}

TEST(Process, GetsItsInputEnvironmentAndFolderAndReportsItsExitCode) {
  const platform::MemoryFile input("Ada\n");
  const platform::MemoryFile output;
  platform::Command command = shell_command("read name; echo $GREETING $name $HOME $PWD; exit 3");
  command.environment = {{"GREETING", "Hello"}};
  command.working_folder = "/";
  command.input = input.descriptor();
  command.output = output.descriptor();
  EXPECT_EQ(platform::Process(command).wait().describe(), "exit code 3");
  EXPECT_EQ(output.contents(), "Hello Ada /\n");
}

TEST(Process, InheritsOnlyTheDescriptorsThatAreNamed) {
  const platform::MemoryFile file;
  platform::Command command =
      shell_command("test -e /proc/self/fd/" + std::to_string(file.descriptor()));
  EXPECT_FALSE(platform::Process(command).wait().succeeded());
  command.inherited = {file.descriptor()};
  EXPECT_TRUE(platform::Process(command).wait().succeeded());
}

TEST(Process, IsStoppedWithItsOwnStopSignal) {
  platform::Process process(
      {.arguments = {"/bin/sleep", "600"}, .stop_signal = platform::StopSignal::terminate});
  EXPECT_FALSE(process.status());
  process.stop();
  EXPECT_EQ(process.wait().describe(), "signal 15");
}

TEST(Process, AMissingProgramIsNamed) {
  EXPECT_THAT(error_of([] { platform::Process({.arguments = {"/no/such/program"}}).wait(); }),
              HasSubstr("Cannot start /no/such/program: No such file"));
}

TEST(Pipe, GivesWholeLinesHoweverLongAndDropsOneThatWasCutShort) {
  platform::Pipe pipe;
  platform::Command command = shell_command(R"(printf 'a\n\n%200000s\ncut' b)");
  command.output = pipe.writing_end();
  const platform::Process process(command);
  pipe.close_writing_end();
  EXPECT_EQ(pipe.read_line(), "a");
  EXPECT_EQ(pipe.read_line(), "");
  EXPECT_TRUE(pipe.read_line() == std::string(199'999, ' ') + "b");
  EXPECT_FALSE(pipe.read_line());
}

TEST(FileLock, KeepsOthersOutUntilItIsDestroyed) {
  const Scratch scratch;
  const platform::FileLock second(scratch.path() / "new" / "lock");
  {
    const platform::FileLock first(scratch.path() / "new" / "lock");
    EXPECT_TRUE(first.try_lock());
    EXPECT_FALSE(second.try_lock());
  }
  EXPECT_TRUE(second.try_lock());
}

}  // namespace
}  // namespace hairpin::test
