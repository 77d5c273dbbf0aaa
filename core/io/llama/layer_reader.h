#pragma once

#include "core/io/llama/windows.h"

#include <llama-cpp.h>

namespace voxicon {

/// Runs batches of windows through a model, on the calling thread, and keeps what each block puts out.
class LayerReader {
public:
    static constexpr int mostWindows = 64;

    /// `capacity` is the most tokens in a batch.
    LayerReader(llama_model* model, const TransformerRequest& request, int capacity);
    Q_DISABLE_COPY_MOVE(LayerReader)

    /// Fills in the texts that the windows give.
    void read(std::span<const Window> windows, std::span<PassageReading> readings);

private:
    void run(std::span<const Window> windows);
    bool watch(ggml_tensor* tensor, bool asks);
    [[nodiscard]] double surprisalOf(llama_token token, int position) const;

    const TransformerRequest& request_;
    int vocabulary_;
    int width_;
    bool predicts_ = false;
    std::size_t valuesInLayer_ = 0;
    std::vector<std::vector<float>> outputs_; ///< By requested layer; token after token.
    llama_context_ptr context_;
};

} // namespace voxicon
