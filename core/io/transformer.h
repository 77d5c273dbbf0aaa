#pragma once

// Language models in GGUF files. llama.cpp runs them in a process of its own, since it aborts on a broken one.

#include "core/base/matrix.h"

#include <QStringList>
#include <functional>

namespace voxicon {

struct TransformerOutline {
    int layers = 0;
    bool isCausal = true; ///< It reads from left to right, and so predicts each next token.

    [[nodiscard]] static std::size_t bytes() { return sizeof(TransformerOutline); }
};

struct TransformerRequest {
    std::vector<QStringList> passages; ///< Each text is read after those before it.
    std::vector<int> layers;           ///< From 1.
    bool takesLastToken = false;       ///< Otherwise the mean of a text's tokens.
    bool surprisal = false;
};

/// What a transformer makes of one passage.
struct PassageReading {
    Array2D<float> vectors;        ///< A row for each text of the first layer, then of the next.
    std::vector<double> surprisal; ///< By text, in bits.
};

/// Throws, naming the file, if it is no model that can be run.
[[nodiscard]] TransformerOutline outlineTransformer(const QString& path);

/// Hands `use` the reading of each passage, in any order, and reports progress.
void runTransformer(const QString& path, TransformerRequest request,
                    const std::function<void(int passage, PassageReading)>& use);

} // namespace voxicon
