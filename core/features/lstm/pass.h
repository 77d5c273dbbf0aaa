#pragma once

#include "core/features/lstm/network.h"

namespace voxicon {

/// Two sentences as rows of the embeddings, and whether the second follows from, contradicts or is neutral to the
/// first.
struct InferencePair {
    std::array<std::vector<int>, 2> sentences;
    int label = 0;
};

/// A few sentences on their way through the network and back. It keeps its memory for the next few.
class LstmPass {
public:
    struct Outcome {
        double loss = 0; ///< The summed cross-entropy.
        int right = 0;
    };

    /// Each sentence's last hidden state. None may be empty.
    Floats encode(const LstmWeights& weights, const Floats& embeddings,
                  std::span<const std::vector<int>* const> sentences);

    /// With `learn`, leaves the gradient of the loss in the members below.
    Outcome judge(const LstmNetwork& network, std::span<const InferencePair* const> pairs, bool learn);

    LstmWeights gradient;
    std::vector<int> tokens; ///< For each row of inputGradient, the row of the embeddings that it belongs to.
    Floats inputGradient;

private:
    void backward(const LstmWeights& weights, const Floats& stateGradient);

    // Tokens lie step by step, with the longest sentences first, so that each step is one product.
    std::vector<int> order_;
    std::vector<int> stepStarts_;
    Floats inputs_; ///< The word, the previous hidden state and a 1.
    Floats gates_;
    Floats cells_;
    Floats squashedCells_;
};

} // namespace voxicon
