import CSQLite

extension Connection {
  private final class Function {
    let body: () -> Int?

    init(_ body: @escaping () -> Int?) { self.body = body }
  }

  /// Lets this connection's SQL call `name()`.
  package func define(_ name: String, as body: @escaping () -> Int?) throws {
    let code = sqlite3_create_function_v2(
      handle, name, 0, SQLITE_UTF8, Unmanaged.passRetained(Function(body)).toOpaque(),
      { context, _, _ in
        let function = Unmanaged<Function>.fromOpaque(sqlite3_user_data(context))
        guard let result = function.takeUnretainedValue().body() else { return }
        sqlite3_result_int64(context, Int64(result))
      }, nil, nil, { if let function = $0 { Unmanaged<Function>.fromOpaque(function).release() } })
    guard code == SQLITE_OK else { throw error(code) }
  }
}
