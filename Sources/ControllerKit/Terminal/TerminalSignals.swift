import Glibc

/// Waits for the terminal, and sees to it that no signal leaves the terminal unusable.
///
/// A signal that ends the process restores the terminal in its handler, with calls that are safe
/// there. The others are passed to `wait(timeout:)` through a pipe. The state is global because
/// handlers can reach no other, and is set before they are installed.
nonisolated enum TerminalSignals {
  /// Why a wait ended.
  enum Wakening {
    case input
    case timeout
    /// The window was resized, or the process continued after something else had the screen.
    case disturbance
    case suspension
    /// Ctrl-C, or the terminal has gone.
    case end
  }

  private static let fatal: [Int32] =
    [
      SIGHUP, SIGINT, SIGQUIT, SIGILL, SIGTRAP, SIGABRT, SIGBUS, SIGFPE, SIGUSR1, SIGSEGV, SIGUSR2,
      SIGPIPE, SIGALRM, SIGTERM, SIGSTKFLT, SIGXCPU, SIGXFSZ, SIGVTALRM, SIGPROF, SIGIO, SIGPWR,
      SIGSYS,
    ] + (__libc_current_sigrtmin()...__libc_current_sigrtmax())
  private static let forwarded = [SIGWINCH, SIGCONT, SIGTSTP]
  private static let stackSize = 128 * 1024

  nonisolated(unsafe) private static var originalModes = termios()
  nonisolated(unsafe) private static var farewell: UnsafeMutablePointer<CChar>?
  nonisolated(unsafe) private static var pipeEnds: (read: Int32, write: Int32) = (-1, -1)
  nonisolated(unsafe) private static var isWaiting: sig_atomic_t = 0
  /// By signal number.
  nonisolated(unsafe) private static let previous = UnsafeMutablePointer<sigaction>.allocate(
    capacity: Int(__libc_current_sigrtmax()) + 1)

  /// Notes the terminal's modes, and installs the handlers.
  static func install() {
    tcgetattr(STDIN_FILENO, &originalModes)
    var ends: [Int32] = [-1, -1]
    pipe(&ends)
    for end in ends {
      _ = fcntl(end, F_SETFL, O_NONBLOCK)
      _ = fcntl(end, F_SETFD, FD_CLOEXEC)
    }
    pipeEnds = (ends[0], ends[1])
    // Without a stack of its own, no handler could run after a stack overflow.
    var stack = stack_t(ss_sp: malloc(stackSize), ss_flags: 0, ss_size: stackSize)
    sigaltstack(&stack, nil)
    for number in fatal { handle(number) { TerminalSignals.end(by: $0) } }
    for number in forwarded { handle(number) { TerminalSignals.forward($0) } }
  }

  /// Sets the control sequences that give the screen back.
  static func setFarewell(_ sequences: String) {
    farewell = strdup(sequences)
  }

  static func uninstall() {
    for number in fatal + forwarded { sigaction(number, previous + Int(number), nil) }
    free(farewell)
    farewell = nil
    close(pipeEnds.read)
    close(pipeEnds.write)
  }

  /// Whether there is input or a signal already.
  static var wouldWake: Bool {
    var sources = sources
    return poll(&sources, 2, 0) > 0
  }

  private static var sources: [pollfd] {
    [pipeEnds.read, STDIN_FILENO].map { pollfd(fd: $0, events: Int16(POLLIN), revents: 0) }
  }

  /// Blocks until there is input, a signal, or the end of the timeout.
  static func wait(timeout: Duration?) -> Wakening {
    var sources = sources
    let milliseconds = timeout.map { Int32($0 / .milliseconds(1)) } ?? -1
    isWaiting = 1
    while poll(&sources, 2, milliseconds) < 0, errno == EINTR {}
    isWaiting = 0
    var number: UInt8 = 0
    if read(pipeEnds.read, &number, 1) == 1 {
      return Int32(number) == SIGINT ? .end : Int32(number) == SIGTSTP ? .suspension : .disturbance
    }
    guard sources[1].revents != 0 else { return .timeout }
    // Readable with nothing to read is the end of input.
    var waiting: Int32 = 0
    return ioctl(STDIN_FILENO, UInt(FIONREAD), &waiting) == 0 && waiting > 0 ? .input : .end
  }

  /// Stops the process as Ctrl-Z would have, and returns when it is continued.
  static func suspend() {
    var ours = sigaction()
    sigaction(SIGTSTP, previous + Int(SIGTSTP), &ours)
    raise(SIGTSTP)
    sigaction(SIGTSTP, &ours, nil)
  }

  // MARK: Handlers

  /// A signal that the process was told to ignore stays ignored.
  private static func handle(_ number: Int32, with handler: @convention(c) (Int32) -> Void) {
    let old = previous + Int(number)
    sigaction(number, nil, old)
    let disposition = unsafeBitCast(old.pointee.__sigaction_handler.sa_handler, to: Int.self)
    guard disposition != unsafeBitCast(SIG_IGN, to: Int.self) else { return }
    var action = sigaction()
    action.__sigaction_handler.sa_handler = handler
    action.sa_flags = SA_ONSTACK | SA_RESTART
    sigfillset(&action.sa_mask)
    sigaction(number, &action, nil)
  }

  private static func forward(_ number: Int32) {
    let interruptedError = errno
    var byte = UInt8(truncatingIfNeeded: number)
    write(pipeEnds.write, &byte, 1)
    errno = interruptedError
  }

  /// Ctrl-C lets a waiting program quit in good order, and stops a busy one at once.
  private static func end(by number: Int32) {
    if number == SIGINT, isWaiting != 0 { return forward(number) }
    if let farewell { write(STDOUT_FILENO, farewell, strlen(farewell)) }
    tcsetattr(STDIN_FILENO, TCSANOW, &originalModes)
    sigaction(number, previous + Int(number), nil)
    raise(number)
  }
}
