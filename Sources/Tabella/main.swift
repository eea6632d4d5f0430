import Glibc

// A file that outgrows its limit is a failed write to report, not a reason to die.
signal(SIGXFSZ, SIG_IGN)
signal(SIGPIPE, SIG_DFL)

exit(Program.tabella.run(Array(CommandLine.arguments.dropFirst()), on: StandardConsole()))
