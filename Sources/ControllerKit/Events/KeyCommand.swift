/// Something that a key does. Declared once, it serves the keyboard, the toolbar and help.
///
/// Commands are asked for afresh at each key and never kept, so an action may capture `self`,
/// and a responder should list only those that work at the moment.
public struct KeyCommand {
  /// How hard a command holds its place in a toolbar that is too narrow for all.
  package nonisolated enum Priority: Comparable, Sendable {
    /// Listed in help, but never in the toolbar.
    case hidden
    case low
    case normal
    case high
    /// Never dropped.
    case required
  }

  /// The keys that give the command; the toolbar shows the first.
  package internal(set) var keys: [Key]
  /// A word or two for the toolbar. Neighbours with one title share an item: `←→ turn`.
  package let title: String
  /// A phrase for help.
  package let discoverabilityTitle: String
  package let priority: Priority
  /// An error that this throws is shown to the user.
  let action: () throws -> Void

  package init(
    _ keys: Key..., title: String, help: String? = nil, priority: Priority = .normal,
    action: @escaping () throws -> Void
  ) {
    self.init(keys: keys, title: title, help: help, priority: priority, action: action)
  }

  package init(
    keys: [Key], title: String, help: String? = nil, priority: Priority = .normal,
    action: @escaping () throws -> Void
  ) {
    self.keys = keys
    self.title = title
    self.discoverabilityTitle = help ?? title.prefix(1).uppercased() + title.dropFirst()
    self.priority = priority
    self.action = action
  }
}
