import SQLite
import Study

/// Whether a term is suspended and why, as its column has it.
enum Suspension: Int, Bindable {
  case active, byUser, pruned

  init(isSuspended: Bool, origin: Origin) {
    self = !isSuspended ? .active : origin.isPruned ? .pruned : .byUser
  }
}
