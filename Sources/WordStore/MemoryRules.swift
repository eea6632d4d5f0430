import Study

/// What a store must be told in order to work out its cards.
package struct MemoryRules {
  /// Says which word a text stands for.
  package struct Linker: Sendable {
    /// A store that was linked by another version is linked again.
    let version: String
    let link: @Sendable (Wording) -> Link?

    package init(version: String, link: @escaping @Sendable (Wording) -> Link?) {
      self.version = version
      self.link = link
    }
  }

  let linker: Linker
  /// The scheduler for the settings that the user has changed.
  let scheduler: ([String: String]) -> Scheduler

  package init(linker: Linker, scheduler: @escaping ([String: String]) -> Scheduler) {
    self.linker = linker
    self.scheduler = scheduler
  }
}
