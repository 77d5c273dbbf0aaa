#include "tests/support/transformers.h"

#include "core/base/linear_algebra.h"
#include "core/base/random.h"

#include <QStringList>

#include <ggml-cpp.h>

namespace voxicon::test {
namespace {

using enum RandomTransformer::Kind;

constexpr float epsilon = 1e-5F;
constexpr int space = 5;
constexpr int firstLetter = 6;
constexpr int firstInitial = firstLetter + 26; // BERT's tokens for the start of a word

std::vector<std::string> vocabulary(bool hasInitials) {
    std::vector<std::string> tokens{"<unk>", "<s>", "</s>", "<0x0A>", "<pad>", "▁"};
    for (const std::string prefix : {"", hasInitials ? "▁" : "#"})
        for (char letter = 'a'; letter <= 'z'; ++letter)
            tokens.push_back(prefix + letter);
    return tokens;
}

Matrix sum(Matrix a, const Matrix& b) {
    addScaled(a.values(), b.values());
    return a;
}

Matrix rotated(Matrix x) {
    for (int token = 0; token < x.rows(); ++token) {
        for (int unit = 0; unit < x.columns(); unit += 2) {
            const double angle = token * std::pow(10'000, -1.0 * unit / x.columns());
            std::tie(x(token, unit), x(token, unit + 1)) =
                std::pair(x(token, unit) * std::cos(angle) - x(token, unit + 1) * std::sin(angle),
                          x(token, unit) * std::sin(angle) + x(token, unit + 1) * std::cos(angle));
        }
    }
    return x;
}

} // namespace

RandomTransformer::RandomTransformer(Kind kind, Size size) : kind_(kind), size_(size) {
    Random random(0);
    const int width = size.width;
    const auto add = [&](const std::string& name, int rows, int columns, double middle, double spread) {
        for (float& value : (weights_[name] = Array2D<float>(rows, columns)).values())
            value = static_cast<float>(middle + spread * std::sqrt(12) * (random.uniform() - 0.5));
    };
    const auto addLayer = [&](const std::string& name, int outputs, int inputs) {
        const bool isNorm = inputs == 0;
        isNorm ? add(name + ".weight", 1, outputs, 1, 0.1)
               : add(name + ".weight", outputs, inputs, 0, 1 / std::sqrt(inputs));
        if (kind != llama)
            add(name + ".bias", 1, outputs, 0, 0.1);
    };
    add("token_embd.weight", count(vocabulary(false)), width, 0, 0.3);
    if (kind != llama)
        add("position_embd.weight", size.context, width, 0, 0.3);
    if (kind == bert)
        add("token_types.weight", 2, width, 0, 0);
    addLayer(kind == bert ? "token_embd_norm" : "output_norm", width, 0);
    for (int layer = 0; layer < size.layers; ++layer) {
        const std::string block = "blk." + std::to_string(layer) + '.';
        addLayer(block + (kind == bert ? "attn_output_norm" : "attn_norm"), width, 0);
        addLayer(block + (kind == bert ? "layer_output_norm" : "ffn_norm"), width, 0);
        for (const char* part : kind == gpt2 ? std::vector{"attn_qkv"} : std::vector{"attn_q", "attn_k", "attn_v"})
            addLayer(block + part, kind == gpt2 ? 3 * width : width, width);
        addLayer(block + "attn_output", width, width);
        addLayer(block + "ffn_up", 4 * width, width);
        addLayer(block + "ffn_down", width, 4 * width);
        if (kind == llama)
            addLayer(block + "ffn_gate", 4 * width, width);
    }
}

QString RandomTransformer::write(const QString& path) const {
    const gguf_context_ptr owner(gguf_init_empty());
    gguf_context* file = owner.get();
    const std::string name = std::array{"llama", "gpt2", "bert"}[static_cast<int>(kind_)];
    gguf_set_val_str(file, "general.architecture", name.c_str());
    for (const auto& [key, value] : std::map<std::string, int>{{name + ".block_count", size_.layers},
                                                               {name + ".embedding_length", size_.width},
                                                               {name + ".feed_forward_length", 4 * size_.width},
                                                               {name + ".context_length", size_.context},
                                                               {name + ".attention.head_count", size_.heads},
                                                               {"tokenizer.ggml.token_type_count", 2},
                                                               {"tokenizer.ggml.unknown_token_id", 0},
                                                               {"tokenizer.ggml.bos_token_id", startToken},
                                                               {"tokenizer.ggml.eos_token_id", 2},
                                                               {"tokenizer.ggml.seperator_token_id", 2},
                                                               {"tokenizer.ggml.padding_token_id", 4},
                                                               {"tokenizer.ggml.mask_token_id", 4}})
        gguf_set_val_u32(file, key.c_str(), value);
    gguf_set_val_f32(
        file, (name + (kind_ == llama ? ".attention.layer_norm_rms_epsilon" : ".attention.layer_norm_epsilon")).c_str(),
        epsilon);
    gguf_set_val_bool(file, (name + ".attention.causal").c_str(), kind_ != bert);
    gguf_set_val_str(file, "tokenizer.ggml.model", kind_ == bert ? "bert" : "llama");
    gguf_set_val_bool(file, "tokenizer.ggml.add_bos_token", kind_ != gpt2);
    const std::vector<std::string> tokens = vocabulary(kind_ == bert);
    std::vector<const char*> texts(tokens.size());
    std::ranges::transform(tokens, texts.begin(), &std::string::c_str);
    gguf_set_arr_str(file, "tokenizer.ggml.tokens", texts.data(), texts.size());
    const ggml_context_ptr tensors(ggml_init({weights_.size() * ggml_tensor_overhead(), nullptr, true}));
    for (const auto& [key, values] : weights_) {
        ggml_tensor* tensor = ggml_set_name(
            ggml_new_tensor_2d(tensors.get(), GGML_TYPE_F32, values.columns(), values.rows()), key.c_str());
        tensor->data = viewOf(values).first;
        gguf_add_tensor(file, tensor);
    }
    return gguf_write_to_file(file, qUtf8Printable(path), false) ? path : QString();
}

std::vector<int> RandomTransformer::tokensOf(const QString& text) const {
    std::vector<int> tokens(kind_ == gpt2 ? 0 : 1, startToken);
    for (const QString& word : text.split(' ')) {
        if (kind_ != bert)
            tokens.push_back(space);
        for (int at = 0; at < count(word); ++at)
            tokens.push_back(word[at].toLatin1() - 'a' + (kind_ == bert && at == 0 ? firstInitial : firstLetter));
    }
    if (kind_ == bert)
        tokens.push_back(2);
    return tokens;
}

Matrix RandomTransformer::linear(const Matrix& x, const std::string& name) const {
    Matrix y = rowProducts(x, converted<double>(weights_.at(name + ".weight")));
    for (int token = 0; token < (weights_.contains(name + ".bias") ? y.rows() : 0); ++token)
        addScaled(y.row(token), converted<double>(weights_.at(name + ".bias")).values());
    return y;
}

Matrix RandomTransformer::normalised(Matrix x, const std::string& name) const {
    for (int token = 0; token < x.rows(); ++token) {
        if (kind_ != llama)
            centre(x.row(token));
        const double spread = std::sqrt(dot(x.row(token), x.row(token)) / x.columns() + epsilon);
        for (int unit = 0; unit < x.columns(); ++unit)
            x(token, unit) = x(token, unit) / spread * weights_.at(name + ".weight")(0, unit) +
                             (kind_ == llama ? 0 : weights_.at(name + ".bias")(0, unit));
    }
    return x;
}

Matrix RandomTransformer::attention(const Matrix& x, const std::string& block) const {
    const auto part = [&](int which) {
        if (kind_ == gpt2)
            return cellsAt(linear(x, block + "attn_qkv"), indices(x.rows()),
                           slice(indices(3 * size_.width), which * size_.width, size_.width));
        const Matrix own = linear(x, block + "attn_" + "qkv"[which]);
        return kind_ == llama && which < 2 ? rotated(own) : own;
    };
    Matrix shares = rowProducts(part(0), part(1));
    for (int token = 0; token < x.rows(); ++token) {
        double total = 0;
        for (int other = 0; other < x.rows(); ++other)
            total += shares(token, other) =
                other > token && kind_ != bert ? 0 : std::exp(shares(token, other) / std::sqrt(size_.width));
        std::ranges::for_each(shares.row(token), [&](double& share) { share /= total; });
    }
    return linear(product(shares, part(2)), block + "attn_output");
}

Matrix RandomTransformer::feedForward(const Matrix& x, const std::string& block) const {
    Matrix hidden = linear(x, block + "ffn_up");
    if (kind_ == llama)
        std::ranges::transform(hidden.values(), linear(x, block + "ffn_gate").values(), hidden.values().begin(),
                               [](double up, double gate) { return up * gate / (1 + std::exp(-gate)); });
    else
        std::ranges::for_each(hidden.values(),
                              [](double& value) { value *= std::erfc(-value / std::numbers::sqrt2) / 2; });
    return linear(hidden, block + "ffn_down");
}

RandomTransformer::Pass RandomTransformer::read(const std::vector<int>& tokens) const {
    const std::vector<int> units = indices(size_.width);
    Matrix x = converted<double>(cellsAt(weights_.at("token_embd.weight"), tokens, units));
    if (kind_ != llama)
        x = sum(x, converted<double>(cellsAt(weights_.at("position_embd.weight"), indices(count(tokens)), units)));
    if (kind_ == bert)
        x = normalised(x, "token_embd_norm");
    Pass pass;
    for (int layer = 0; layer < size_.layers; ++layer) {
        const std::string block = "blk." + std::to_string(layer) + '.';
        if (kind_ == bert) {
            x = normalised(sum(x, attention(x, block)), block + "attn_output_norm");
            x = normalised(sum(x, feedForward(x, block)), block + "layer_output_norm");
        } else {
            x = sum(x, attention(normalised(x, block + "attn_norm"), block));
            x = sum(x, feedForward(normalised(x, block + "ffn_norm"), block));
        }
        pass.layers.push_back(x);
    }
    if (kind_ != bert)
        pass.logits = linear(normalised(x, "output_norm"), "token_embd");
    return pass;
}

} // namespace voxicon::test
