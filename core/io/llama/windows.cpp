#include "core/io/llama/windows.h"

namespace voxicon {
namespace {

using Sequence = std::vector<llama_token>;

constexpr int longestWindow = 1024; // attention's memory grows with its square
constexpr int leastContext = 256;

Sequence tokenise(const llama_vocab* vocabulary, const QString& text, bool addsSpecial = false) {
    const QByteArray bytes = text.toUtf8();
    Sequence tokens(2 * bytes.size() + 16);
    tokens.resize(std::max(0, llama_tokenize(vocabulary, bytes.constData(), count(bytes), tokens.data(), count(tokens),
                                             addsSpecial, false)));
    return tokens;
}

/// The special tokens that a model puts before and after a text.
struct Frame {
    explicit Frame(const llama_vocab* vocabulary) {
        const Sequence framed = tokenise(vocabulary, "a", true);
        const auto text = std::ranges::search(framed, tokenise(vocabulary, "a"));
        before.assign(framed.begin(), text.begin());
        after.assign(text.end(), framed.end());
    }

    Sequence before;
    Sequence after;
};

/// A space before a text changes its first token, so each is tokenised after the one before it.
std::vector<Sequence> tokensOfTexts(const llama_vocab* vocabulary, const QStringList& texts) {
    std::vector<Sequence> all;
    for (int at = 0; at < count(texts); ++at) {
        Sequence& own = all.emplace_back(tokenise(vocabulary, at == 0 ? texts[0] : texts[at - 1] + ' ' + texts[at]));
        if (at > 0)
            own.erase(own.begin(), own.begin() + std::min(count(own), count(tokenise(vocabulary, texts[at - 1]))));
        if (own.empty())
            throw TransformerFailure{TransformerStatus::textEmpty, texts[at]};
    }
    return all;
}

struct Cutter {
    Frame frame;
    int length;
    bool isCausal;

    void cut(const QStringList& texts, std::span<const Sequence> tokens, const Window& blank,
             std::vector<Window>& windows) const {
        const int room = length - count(frame.before) - count(frame.after);
        Sequence earlier;
        for (int text = 0; text < count(tokens);) {
            if (count(tokens[text]) > room)
                throw TransformerFailure{TransformerStatus::textTooLong, texts[text].left(60) + "…"};
            const int context = std::min({count(earlier), room - count(tokens[text]),
                                          isCausal ? std::max(room / 2, std::min(leastContext, room * 3 / 4)) : room});
            Window& window = windows.emplace_back(blank);
            window.tokens = frame.before;
            window.tokens.append_range(std::span(earlier).last(context));
            do {
                window.places.push_back({text, count(window.tokens), count(window.tokens) + count(tokens[text])});
                window.tokens.append_range(tokens[text]);
                earlier.append_range(tokens[text++]);
            } while (isCausal && text < count(tokens) &&
                     count(window.tokens) + count(tokens[text]) + count(frame.after) <= length);
            window.tokens.append_range(frame.after);
        }
    }
};

} // namespace

std::vector<Window> windowsOf(const llama_model* model, bool isCausal, const TransformerRequest& request) {
    const llama_vocab* vocabulary = llama_model_get_vocab(model);
    const Cutter cutter{Frame(vocabulary), std::min(longestWindow, llama_model_n_ctx_train(model)), isCausal};
    // A first token has a probability only after another. Where the model has none there, that takes a second reading.
    const bool readsTwice = request.surprisal && cutter.frame.before.empty();
    Cutter opened = cutter;
    const llama_token start = llama_vocab_bos(vocabulary);
    opened.frame.before = {start == LLAMA_TOKEN_NULL ? llama_vocab_eos(vocabulary) : start};
    std::vector<Window> windows;
    for (int passage = 0; const QStringList& texts : request.passages) {
        const std::vector<Sequence> tokens = tokensOfTexts(vocabulary, texts);
        cutter.cut(texts, tokens, {.passage = passage, .givesSurprisal = request.surprisal && !readsTwice}, windows);
        if (readsTwice)
            opened.cut(texts, tokens, {.passage = passage, .givesVectors = false, .givesSurprisal = true}, windows);
        ++passage;
    }
    std::ranges::stable_partition(windows, &Window::givesVectors);
    return windows;
}

} // namespace voxicon
