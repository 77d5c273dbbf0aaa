#pragma once

#include "core/io/llama/protocol.h"

#include <llama.h>

namespace voxicon {

struct TransformerFailure {
    TransformerStatus status;
    QString detail{};
};

/// A stretch of tokens that the model reads in one go.
struct Window {
    /// Where a text's own tokens lie.
    struct Place {
        int text;
        int begin;
        int end;
    };

    int passage = 0;
    std::vector<llama_token> tokens{};
    std::vector<Place> places{}; ///< Of the texts that are taken from it; the rest is their context.
    bool givesVectors = true;
    bool givesSurprisal = false;
};

/// Each text lies in one window, after as much of its passage as fits. No text sees a later one.
[[nodiscard]] std::vector<Window> windowsOf(const llama_model* model, bool isCausal, const TransformerRequest& request);

} // namespace voxicon
