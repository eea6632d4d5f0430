import ControllerKit
import Study

extension RestorableState {
  var answering: Answering {
    get { self["answering"].flatMap { Int($0) }.flatMap(Answering.init) ?? .selfMarked }
    set { self["answering"] = String(newValue.rawValue) }
  }
}
