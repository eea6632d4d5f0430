import FoundationEssentials

/// Keeps the application's state between runs.
package protocol RestorationStore {
  func loadState() throws -> String?
  /// Returns false, without waiting, when the state cannot be kept just now.
  func saveState(_ state: String) throws -> Bool
}

/// What one controller saves in order to come back to the same place.
public nonisolated struct RestorableState: Equatable, Sendable {
  fileprivate var values: [String: String] = [:]

  package subscript(key: String) -> String? {
    get { values[key] }
    set { values[key] = newValue }
  }
}

/// Saves and restores the root and the controllers presented over it, as far as they have
/// restoration identifiers.
final class StateRestoration {
  private nonisolated struct Record: Codable, Equatable {
    let identifier: String
    let values: [String: String]
  }

  private let store: any RestorationStore
  private var saved: [Record] = []
  private var lastSaveFailed = false

  init(store: any RestorationStore) { self.store = store }

  func restore(_ root: ViewController) throws {
    // State is not data: what cannot be decoded only means a clean start.
    guard let text = try store.loadState(),
      let records = try? JSONDecoder().decode([Record].self, from: Data(text.utf8)),
      let first = records.first, first.identifier == root.restorationIdentifier
    else { return }
    saved = records
    try root.decodeRestorableState(with: RestorableState(values: first.values))
    var presenter = root
    for record in records.dropFirst() {
      let state = RestorableState(values: record.values)
      guard
        let controller = try presenter.viewController(
          withRestorationIdentifier: record.identifier, state: state)
      else { return }
      try controller.decodeRestorableState(with: state)
      presenter.present(controller, animated: false)
      presenter = controller
    }
  }

  /// Throws for the first of a run of failures alone, lest a full disk interrupt every key.
  func saveIfChanged(_ root: ViewController) throws {
    let records = Self.records(from: root)
    guard records != saved else { return }
    do {
      let text = String(decoding: try JSONEncoder().encode(records), as: UTF8.self)
      if try store.saveState(text) { saved = records }
      lastSaveFailed = false
    } catch {
      saved = records
      defer { lastSaveFailed = true }
      if !lastSaveFailed { throw error }
    }
  }

  private static func records(from controller: ViewController?) -> [Record] {
    guard let controller, let identifier = controller.restorationIdentifier else { return [] }
    var state = RestorableState()
    controller.encodeRestorableState(with: &state)
    return [Record(identifier: identifier, values: state.values)]
      + records(from: controller.presentedViewController)
  }
}
