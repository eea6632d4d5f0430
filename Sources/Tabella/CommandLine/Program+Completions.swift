extension Program {
  /// The completion script for bash.
  var bashCompletion: String {
    """
    _\(name)_decks() {
      local deck typed=${current//\\\\/}
      while IFS= read -r deck; do
        [[ $deck == "${typed#[\\"\\']}"* ]] || continue
        [[ $current == [\\"\\']* ]] || printf -v deck %q "$deck"
        COMPREPLY+=("$deck")
      done < <(\(deckNames))
    }

    _\(name)() {
      local current=${COMP_WORDS[COMP_CWORD]#=} previous='' line='' store='' word
      # Bash makes three words of --deck=Core.
      for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
        [[ $word == = ]] && continue
        if [[ $previous == --db ]]; then store=$word; elif [[ $word != --db ]]; then line+="$word "; fi
        previous=$word
      done
      COMPREPLY=()
      case $line in
    \(mostSpecificFirst.map(bashCase).joined(separator: "\n"))
      esac
    }

    complete -F _\(name) \(name)
    """
  }

  /// The completion function for zsh.
  var zshCompletion: String {
    """
    #compdef \(name)

    _\(name)_decks() {
      local -a decks=(${(f)"$(\(deckNames))"})
      compadd -a decks
    }

    local store index=${words[(i)--db]}
    if (( index + 1 < CURRENT )); then
      store=${(Q)words[index+1]}
      words[index,index+1]=()
      (( CURRENT -= 2 ))
    fi

    case "${words[2,CURRENT-1]} " in
    \(mostSpecificFirst.map(zshCase).joined(separator: "\n"))
    esac
    """
  }

  /// Asks the store of the command line, if it names one that exists, and else the usual one.
  private var deckNames: String {
    #"store=${store/#\~/$HOME}; [[ -f $store ]] && export TABELLA_DB=$store; "#
      + "\(name) decks 2>/dev/null | sed 's/^ *[0-9]*  //'"
  }

  private var mostSpecificFirst: [Syntax] {
    commands.map { $0.syntax }.sorted { $0.words.count > $1.words.count }
  }

  private func pattern(for syntax: Syntax) -> String {
    syntax.name.isEmpty ? "*" : "'\(syntax.name) '*"
  }

  private func operandValues(of syntax: Syntax) -> [Values] {
    let names = subcommands(of: syntax).compactMap(\.words.last)
    return names.isEmpty ? syntax.operands.map(\.values) : [.oneOf(names)]
  }

  private func bashCase(for syntax: Syntax) -> String {
    func action(_ values: Values) -> String {
      switch values {
      case .anything: ":"
      case .files: "compopt -o default 2>/dev/null"
      case .decks: "_\(name)_decks"
      case .oneOf(let words):
        "COMPREPLY=($(compgen -W '\(words.joined(separator: " "))' -- \"$current\"))"
      }
    }
    let (options, operands) = (syntax.allOptions, operandValues(of: syntax))
    let byPlace =
      "if [[ $previous == \(syntax.words.last ?? name) ]]; then \(action(operands.first ?? .anything)); else \(action(operands.last ?? .anything)); fi"
    let branches =
      options.filter { $0.value != nil }.map { option in
        (option.spellings.map { "\($0):*" }.joined(separator: " | "), action(option.values))
      } + [
        ("*:-*", action(.oneOf(options.map { "--\($0.name)" }))),
        ("*", operands.count > 1 ? byPlace : action(operands.first ?? .anything)),
      ]
    return """
          \(pattern(for: syntax)))
            case "$previous:$current" in
      \(branches.map { "        \($0)) \($1) ;;" }.joined(separator: "\n"))
            esac ;;
      """
  }

  private func zshCase(for syntax: Syntax) -> String {
    func action(_ values: Values) -> String {
      switch values {
      case .anything: " "
      case .files: "_files"
      case .decks: "_\(name)_decks"
      case .oneOf(let words): "(\(words.joined(separator: " ")))"
      }
    }
    let options = syntax.allOptions.flatMap { option in
      let help = option.help.filter { !"'[]".contains($0) }
      let value =
        option.value.map { ":\($0.replacing(":", with: "\\:")):\(action(option.values))" } ?? ""
      return option.spellings.map { spelling in
        (option.isRepeated ? "*" : "")
          + "\(spelling)\(option.value != nil && spelling.hasPrefix("--") ? "=" : "")[\(help)]\(value)"
      }
    }
    let repeats = syntax.operands.last?.isRepeated == true
    let operands = operandValues(of: syntax).map { "\(repeats ? "*" : ""):argument:\(action($0))" }
    let specifications = (options + operands).map { " \\\n      '\($0)'" }.joined()
    return """
        \(pattern(for: syntax)))
          shift \(syntax.words.count) words
          (( CURRENT -= \(syntax.words.count) ))
          _arguments\(specifications) ;;
      """
  }
}
