import Files
import Glibc

// A file that outgrows its limit is a failed write to report, not a reason to die.
signal(SIGXFSZ, SIG_IGN)
signal(SIGPIPE, SIG_DFL)
TemporaryFiles.watchSignals()

private let words = (1..<Int(CommandLine.argc)).compactMap { index in
  CommandLine.unsafeArgv[index].map { String(systemPath: $0) }
}
private var kept: [any Sendable] = []
exit(Program.tabella.run(words, on: StandardConsole(), keepUntilExit: { kept.append($0) }))
