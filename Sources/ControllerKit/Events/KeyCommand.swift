/// Something that the user can do. Declared once, it serves the keyboard, the toolbar, help and
/// the list of commands. One without a key is found in the last two alone.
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

  /// A heading under which help lists commands.
  package nonisolated struct Group: Hashable, Sendable {
    package let title: String
    /// Groups are listed in rising order of this.
    package let rank: Int

    package init(_ title: String, rank: Int) {
      self.title = title
      self.rank = rank
    }

    package static let screen = Group("This screen", rank: 0)
    package static let moving = Group("Moving", rank: .max - 1)
    package static let everywhere = Group("Everywhere", rank: .max)
  }

  /// The keys that give the command; the toolbar shows the first.
  package internal(set) var keys: [Key]
  /// A word or two for the toolbar. Neighbours with one title share an item: `←→ turn`.
  package let title: String
  /// A phrase for help.
  package let discoverabilityTitle: String
  package let priority: Priority
  package fileprivate(set) var group = Group.screen
  /// An error that this throws is shown to the user.
  package let action: () throws -> Void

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
    self.priority = keys.isEmpty ? .hidden : priority
    self.action = action
  }
}

extension [KeyCommand] {
  /// The same commands, under a heading.
  package func listed(under group: KeyCommand.Group) -> [KeyCommand] {
    map { command in
      var command = command
      command.group = group
      return command
    }
  }
}
