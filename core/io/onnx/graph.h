#pragma once

#include <QByteArray>
#include <QStringList>

#include <vector>

namespace voxicon {

/// The outline of an ONNX model: which operation makes which layer from which.
class OnnxGraph {
public:
    struct Node {
        QString operation;
        QString input;
        QString output;
    };

    /// Throws if `bytes` are not such a model.
    explicit OnnxGraph(QByteArray bytes);

    /// From the input to the output.
    [[nodiscard]] QStringList layers() const;

    /// `wanted` in that order; "all" stands for the output of every activation function. Throws if one is missing.
    [[nodiscard]] QStringList chosen(const QStringList& wanted) const;

    /// What the last layer with weights, the classifier, reads.
    [[nodiscard]] QString lastHiddenLayer() const;

    /// Whether the layer has its channels before its rows, given whether the model's input has.
    [[nodiscard]] bool hasChannelsFirst(const QString& layer, bool inInput) const;

    /// The model with `layers` among its outputs, which are all that a runtime returns.
    [[nodiscard]] QByteArray exposing(const QStringList& layers) const;

private:
    QByteArray bytes_;
    std::vector<Node> nodes_;
    QStringList outputs_;
};

[[nodiscard]] OnnxGraph readOnnx(const QString& path);

// The module's functions. A model that cannot be parsed has no nodes.
using OnnxOutliner = void(const QByteArray& model, std::vector<OnnxGraph::Node>& nodes, QStringList& outputs);
using OnnxOutputAdder = void(QByteArray& model, const QString& layer);

} // namespace voxicon
