hairpin_program(hairpin
  SOURCES bots_command.cpp car_command.cpp main.cpp operator_commands.cpp output.cpp publish_commands.cpp
          recorded_lap.cpp replay_commands.cpp sim_command.cpp stack_commands.cpp track_commands.cpp track_plot.cpp
          trust_command.cpp
  LINK CLI11::CLI11 hairpin::check hairpin::common hairpin::netcode hairpin::stack hairpin::generate pugixml::pugixml)
