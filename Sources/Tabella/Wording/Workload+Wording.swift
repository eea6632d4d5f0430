import Study

extension Workload {
  /// Why a finished review left some cards out.
  var noteOnWaiting: String? {
    if waiting > 0 { return "\(waiting.of("due card")) left for later. New words wait meanwhile." }
    return hasDeferred ? "A word is asked one way a day, so some cards wait." : nil
  }
}
