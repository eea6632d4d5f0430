import ControllerKit
import Library
import Sync
import WordStore

/// What the full-screen program sees to by itself, while no key waits and after its screen has closed.
final class Errands {
  /// A sync that ends sooner than this many milliseconds needs no word of explanation.
  private static let unnoticedWait = 300

  private let library: Library
  private var sync: BackgroundSync?
  private var hasGreeted = false

  init(library: Library) throws {
    self.library = library
    sync = try BackgroundSync(of: library)
  }

  /// Called at each pause of the user's.
  func attend(on root: RootViewController) -> RestingTerminal.Rest {
    library.store.rest()
    if let sync {
      guard let outcome = sync.outcome(waiting: 0) else { return .again }
      self.sync = nil
      root.reportingErrors { try show(outcome, on: root) }
      return .redraw
    }
    guard !hasGreeted, root.presentedViewController == nil else { return .untilKey }
    hasGreeted = true
    if let warning = library.warningOfLostStore {
      root.present(AlertController(title: "The store was gone", message: StyledText(warning)))
    } else {
      root.reportingErrors(root.offerFit)
    }
    return .redraw
  }

  /// Sends what the user did. Whatever fails is still news the next time, so it is only remarked.
  func finish(on console: any Console) {
    var hasExplained = false
    func wait(for sync: BackgroundSync?) -> Result<SyncReport, any Error>? {
      if let sync, !hasExplained, sync.outcome(waiting: Self.unnoticedWait) == nil {
        console.remark("Syncing. Ctrl-C leaves the rest for next time.")
        hasExplained = true
      }
      return sync?.finish()
    }
    _ = wait(for: sync)
    do {
      for warning in try wait(for: BackgroundSync(of: library))?.get().warnings ?? [] {
        console.remark(warning)
      }
    } catch {
      console.remark("\(error)")
    }
  }

  private func show(_ outcome: Result<SyncReport, any Error>, on root: RootViewController) throws {
    try library.reloadSettings()
    guard case .success(let report) = outcome else {
      return root.showNotice(.hint("Not synced; `:sync` says why"))
    }
    guard report.received != SyncTally() || !report.warnings.isEmpty else { return }
    try root.reload()
    root.showNotice(.hint(report.notice))
  }
}
