/* A command gets the arguments from its own name on, and returns the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

int command_rank(int argc, char **argv);
int command_showdown(int argc, char **argv);
int command_nuts(int argc, char **argv);
int command_hand(int argc, char **argv);
int command_equity(int argc, char **argv);
int command_range(int argc, char **argv);
int command_strength(int argc, char **argv);
int command_nowin(int argc, char **argv);
int command_blackjack(int argc, char **argv);
int command_table(int argc, char **argv);

#endif
