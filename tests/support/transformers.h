#pragma once

#include "core/base/matrix.h"

#include <QString>
#include <map>

namespace voxicon::test {

/// A transformer with random weights whose tokens are the letters a to z: as a file, and as a plain forward pass.
class RandomTransformer {
public:
    enum class Kind { llama, gpt2, bert };
    struct Size {
        int layers = 3;
        int width = 32;
        int heads = 1; ///< The plain pass knows only one.
        int context = 64;
    };
    struct Pass {
        std::vector<Matrix> layers; ///< Token by unit.
        Matrix logits;
    };

    RandomTransformer(Kind kind, Size size);

    [[nodiscard]] QString write(const QString& path) const;
    /// With the special ones that the model adds.
    [[nodiscard]] std::vector<int> tokensOf(const QString& text) const;
    [[nodiscard]] Pass read(const std::vector<int>& tokens) const;

    static constexpr int startToken = 1;

private:
    [[nodiscard]] Matrix linear(const Matrix& x, const std::string& name) const;
    [[nodiscard]] Matrix normalised(Matrix x, const std::string& name) const;
    [[nodiscard]] Matrix attention(const Matrix& x, const std::string& block) const;
    [[nodiscard]] Matrix feedForward(const Matrix& x, const std::string& block) const;

    Kind kind_;
    Size size_;
    std::map<std::string, Array2D<float>> weights_;
};

} // namespace voxicon::test
