import WordStore

extension Library {
  private static let screens = WordStore.Property("screens")

  /// Where the full-screen program was left.
  package func savedScreens() throws -> String? {
    try store.value(of: Self.screens)
  }

  /// Returns false at once while another program writes, so that no key waits for that.
  package func keepSavedScreens(_ state: String) throws -> Bool {
    try store.isReadOnly || store.setUnlessBusy(Self.screens, to: state)
  }
}
