#pragma once

#include "core/study/study.h"

#include <memory>
#include <span>

namespace voxicon {

/// An image network, loaded to give some layers' activity. Safe to share between threads.
class ImageNetwork {
public:
    ImageNetwork() = default;
    virtual ~ImageNetwork() = default;
    Q_DISABLE_COPY_MOVE(ImageNetwork)

    [[nodiscard]] virtual int batchSize() const = 0;

    [[nodiscard]] virtual bool takesChannelsFirst() const = 0;

    /// One image as the network takes it. Throws if it cannot be read.
    [[nodiscard]] virtual std::vector<float> prepare(const QString& file) const = 0;

    struct Layer {
        QString name;
        bool hasChannelsFirst;
    };
    using Responses = std::vector<std::vector<float>>;

    /// By layer, its activity for each of at most batchSize() prepared images.
    [[nodiscard]] virtual std::vector<Responses> run(std::span<const std::vector<float>> images,
                                                     std::span<const Layer> layers) const = 0;
};

/// What the ONNX module exports. `onnx` is a model file's bytes, with the layers that will be read among its outputs.
using ImageNetworkLoader = void(const QByteArray& onnx, Preprocess preprocess, Pool pool,
                                std::unique_ptr<ImageNetwork>& network);

} // namespace voxicon
