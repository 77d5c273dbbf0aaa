#include "core/io/llama/layer_reader.h"

#include <cmath>
#include <numbers>

namespace voxicon {
namespace {

/// From 1; 0 if the tensor is no block's output. These names are no public interface, so the tests hold them.
int layerOf(const ggml_tensor& tensor) {
    const auto numberIn = [](QByteArrayView name, QByteArrayView before, QByteArrayView after) {
        bool isNumber = false;
        const int block = name.startsWith(before) && name.endsWith(after)
                              ? name.sliced(before.size()).chopped(after.size()).toInt(&isNumber)
                              : 0;
        return isNumber ? block + 1 : 0;
    };
    // BERT's is unnamed.
    const int ofBert =
        tensor.op == GGML_OP_ADD ? numberIn(ggml_get_name(tensor.src[1]), "blk.", ".layer_output_norm.bias") : 0;
    return std::max(ofBert, numberIn(ggml_get_name(&tensor), "l_out-", ""));
}

} // namespace

LayerReader::LayerReader(llama_model* model, const TransformerRequest& request, int capacity)
    : request_(request), vocabulary_(llama_vocab_n_tokens(llama_model_get_vocab(model))),
      width_(llama_model_n_embd(model)), outputs_(request.layers.size()) {
    llama_context_params settings = llama_context_default_params();
    settings.n_ctx = settings.n_batch = settings.n_ubatch = capacity;
    settings.n_seq_max = mostWindows;
    settings.kv_unified = true;
    settings.n_threads = settings.n_threads_batch = 1;
    settings.flash_attn_type = LLAMA_FLASH_ATTN_TYPE_ENABLED; // it skips the other windows of a batch
    // Otherwise the last block keeps only the last token.
    settings.embeddings = true;
    settings.pooling_type = LLAMA_POOLING_TYPE_NONE;
    settings.cb_eval_user_data = settings.abort_callback_data = this;
    settings.cb_eval = [](ggml_tensor* tensor, bool asks, void* self) {
        return static_cast<LayerReader*>(self)->watch(tensor, asks);
    };
    // What follows the last layer that is wanted, the prediction above all, can be a third of the work.
    settings.abort_callback = [](void* self) {
        const auto& reader = *static_cast<LayerReader*>(self);
        return !reader.predicts_ && reader.outputs_.back().size() == reader.valuesInLayer_;
    };
    context_.reset(llama_init_from_model(model, settings));
    if (!context_)
        throw TransformerFailure{TransformerStatus::tooLarge};
}

bool LayerReader::watch(ggml_tensor* tensor, bool asks) {
    const auto wanted = std::ranges::find(request_.layers, layerOf(*tensor));
    if (asks || wanted == request_.layers.end())
        return !asks || wanted != request_.layers.end();
    if (tensor->type == GGML_TYPE_F32 && tensor->ne[0] == width_ && ggml_is_contiguous(tensor)) {
        std::vector<float>& output = outputs_[wanted - request_.layers.begin()];
        if (output.size() == valuesInLayer_) // of two tensors that pass for a block's output, the later is
            output.clear();
        output.append_range(std::span(static_cast<const float*>(tensor->data), ggml_nelements(tensor)));
    }
    return true;
}

void LayerReader::run(std::span<const Window> windows) {
    std::vector<llama_token> tokens;
    std::vector<llama_pos> positions;
    std::vector<llama_seq_id> sequences = indices(count(windows));
    std::vector<llama_seq_id*> owners;
    for (int at = 0; at < count(windows); ++at) {
        tokens.append_range(windows[at].tokens);
        positions.append_range(indices(count(windows[at].tokens)));
        owners.resize(tokens.size(), &sequences[at]);
    }
    std::vector<std::int32_t> ownerCounts(tokens.size(), 1);
    std::vector<std::int8_t> isOutput(tokens.size(), 1);
    predicts_ = std::ranges::any_of(windows, &Window::givesSurprisal);
    valuesInLayer_ = tokens.size() * width_;
    std::ranges::for_each(outputs_, &std::vector<float>::clear);
    llama_memory_clear(llama_get_memory(context_.get()), false);
    constexpr int aborted = 2;
    const int status = llama_decode(context_.get(), {count(tokens), tokens.data(), nullptr, positions.data(),
                                                     ownerCounts.data(), owners.data(), isOutput.data()});
    if (status != 0 && status != aborted)
        throw TransformerFailure{TransformerStatus::unreadable};
    if (std::ranges::any_of(outputs_, [&](const auto& output) { return output.size() != valuesInLayer_; }))
        throw TransformerFailure{TransformerStatus::hidesLayers};
}

double LayerReader::surprisalOf(llama_token token, int position) const {
    const std::span<const float> logits(llama_get_logits_ith(context_.get(), position - 1), vocabulary_);
    const float largest = std::ranges::max(logits);
    double sum = 0;
    for (const float logit : logits)
        sum += std::exp(logit - largest);
    return (std::log(sum) + largest - logits[token]) / std::numbers::ln2;
}

void LayerReader::read(std::span<const Window> windows, std::span<PassageReading> readings) {
    // llama.cpp rounds a small batch more coarsely, so that a text's vector would depend on its company.
    constexpr int leastBatch = 64;
    std::vector padded(std::from_range, windows);
    int tokens = 0;
    for (const Window& window : windows)
        tokens += count(window.tokens);
    for (; tokens < leastBatch; tokens += count(windows[0].tokens))
        padded.push_back(windows[0]);
    run(padded);
    for (int start = 0; const Window& window : windows) {
        PassageReading& reading = readings[window.passage];
        const int texts = count(request_.passages[window.passage]);
        for (const auto& [text, begin, end] : window.places) {
            const int first = request_.takesLastToken ? end - 1 : begin;
            for (int layer = 0; layer < (window.givesVectors ? count(outputs_) : 0); ++layer) {
                const std::span<float> mean = reading.vectors.row(layer * texts + text);
                for (int token = first; token < end; ++token)
                    for (int unit = 0; unit < width_; ++unit)
                        mean[unit] +=
                            outputs_[layer][(start + token) * width_ + unit] / static_cast<float>(end - first);
            }
            for (int token = begin; token < (window.givesSurprisal ? end : begin); ++token)
                reading.surprisal[text] += surprisalOf(window.tokens[token], start + token);
        }
        start += count(window.tokens);
    }
}

} // namespace voxicon
