import Study

/// What the commands that ask questions have in common.
extension Call {
  /// How the options say that answers are given; nil if they do not say.
  var answering: Answering? {
    get throws {
      switch (arguments.has(.type), arguments.has(.choose)) {
      case (true, true): throw UsageError("Give --type or --choose, not both.")
      case (true, false): .typed
      case (false, true): .chosen
      case (false, false): nil
      }
    }
  }
}
