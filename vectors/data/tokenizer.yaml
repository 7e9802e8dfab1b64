# §3.1 and §3.3. Each text goes through the normative tokenizer, and through a tiny one that is
# built the same way and needs no download.
version: 2
models:
  bytes:
    tiny:
      {hidden: 16, intermediate: 24, layers: 1, heads: 2, kv_heads: 1, vocab: 288,
       merges: ["Ġ t", "h e", "Ġt he", "a b", "a a", "aa a", "o n", "1 2", "Ġ Ġ", "ĠĠ Ġ", "Ċ Ċ", "' s",
                "e Ġ", "Ã ©", ". .", "Ġ a", "i n", "Ġ 1", "t '", "ä ¸", "Ġ Ċ", "a ."]}

vectors:
  - name: tokenizer/normative-prompt
    why: The prompt of the normative vector.
    clauses: [3.1, 3.3]
    tokenize: {model: smollm2-135m, text: Once upon a time}
    published: {ids: 6403 1980 253 655}

  - name: tokenizer/{model}/digits-{text}
    why: Every numeric character is a piece by itself, in any script, before words are split.
    clauses: [3.1]
    for:
      model: &both [bytes, smollm2-135m]
      text:
        run: "1234567890"
        after-space: "in 12 or  120"
        in-words: "a1b22 x86_64"
        decimal: "-3.14159e+10, 1,200.50"
        other-scripts: "٣٤٥ ४२ １２"
        fractions-and-romans: "1½ x² Ⅻ ①"
    tokenize: {model: "{model}", text: "{text.value}"}

  - name: tokenizer/{model}/spaces-{text}
    why: A run of white space leaves its last character to the next word, unless the piece ends.
    clauses: [3.1]
    for:
      model: *both
      text:
        one: " "
        leading: "   the"
        trailing: "the    "
        between: "the  the     the"
        newlines: "a\n\nb \n\n\n c\n"
        crlf-and-tabs: "a\r\n\tb\t\t\r\n"
        before-digit: "a   1"
        unicode: "a\u00A0b\u2003\u2003c\u3000\u0085d\u2028"
        not-white-space: "a\u200B \u001Cb\uFEFF"
    tokenize: {model: "{model}", text: "{text.value}"}

  - name: tokenizer/{model}/words-{text}
    why: Words split at contractions and punctuation, and merges go by rank, leftmost first.
    clauses: [3.1]
    for:
      model: *both
      text:
        contractions: "it's we're I've I'm he'll she'd can't"
        upper-case-contractions: "IT'S CAN'T ''s 'sam"
        punctuation: "a... (the) --on?! a.a"
        repeats: "aaaaaaa abab"
        code: "fn main() {\n    let x = &v[0]; // the\n}"
        url: "https://example.org/a?b=1&c=%20#the"
        quotes-and-escapes: "\"a\\b\" \0 \x7F"
    tokenize: {model: "{model}", text: "{text.value}"}

  - name: tokenizer/{model}/script-{text}
    why: Letters of every script form words, as UTF-8 bytes. Marks and emoji are not letters.
    clauses: [3.1]
    for:
      model: *both
      text:
        latin: "Café Straße naïve Łódź"
        greek-cyrillic: "Καλημέρα, привет мир"
        chinese-japanese: "中文分词。こんにちは世界"
        korean: "안녕하세요 세계"
        arabic-hebrew: "مرحبا بالعالم שלום"
        devanagari-thai: "नमस्ते दुनिया สวัสดี"
        emoji: "ok 👍🏽 👩‍💻🇫🇷 ❤️"
        astral-letters: "𝔘𝔫𝔦 𐐷a"
    tokenize: {model: "{model}", text: "{text.value}"}

  - name: tokenizer/{model}/unnormalised-{text}
    why: Text is not normalised, so these differ from their composed forms.
    clauses: [3.1]
    for:
      model: *both
      text: {accents: "cafe\u0301 a\u0308\u0323", jamo: "\u1112\u1161\u11AB", compatibility: "\u212B \uFB01n"}
    tokenize: {model: "{model}", text: "{text.value}"}

  - name: tokenizer/{model}/nothing-added-{text}
    why: No BOS, padding or truncation, though the tiny tokenizer's file asks for all three.
    clauses: [3.3, 3.1]
    for:
      model: *both
      text: {empty: "", one-token: a, eight-tokens: "x+y-z*w/"}
    tokenize: {model: "{model}", text: "{text.value}"}

  - name: tokenizer/{model}/dropped-{text}
    why: A byte without a token is dropped, and its neighbours in the word may then merge.
    clauses: [3.1.5]
    for:
      model: *both
      text:
        between-words: "a\x04b"
        alone: "\x04"
        inside-a-word: ".\x04."
        every-control: "\x04\x06\x13\x14\x16\x1D!"
    tokenize: {model: "{model}", text: "{text.value}"}

  - name: tokenizer/{model}/special-{text}
    why: The text of a special token becomes that token. CIS-2's verifier spells it out.
    clauses: [X5]
    optional: true
    for:
      model: *both
      text:
        alone: "<|endoftext|>"
        in-text: "the <|endoftext|> the<|endoftext|>"
        chat: "<|im_start|>user\nHi<|im_end|>\n"
    tokenize: {model: "{model}", text: "{text.value}"}

  - name: tokenizer/{model}/almost-special
    why: Only the exact text of a special token is one.
    clauses: [3.1]
    for: {model: *both}
    tokenize: {model: "{model}", text: "<|endoftext| <|ENDOFTEXT|>"}
