import Study

/// What the commands that ask questions have in common.
extension Call {
  /// How the options say that answers are given; nil if they do not say.
  var answering: Answering? {
    get throws { arguments.has(.type) ? .typed : nil }
  }
}
