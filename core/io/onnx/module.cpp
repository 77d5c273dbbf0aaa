#include "core/io/onnx/graph.h"

#include <onnx/onnx_pb.h>

extern "C" Q_DECL_EXPORT voxicon::OnnxOutliner voxiconOutlineOnnx;
extern "C" Q_DECL_EXPORT voxicon::OnnxOutputAdder voxiconAddOnnxOutput;

void voxiconOutlineOnnx(const QByteArray& model, std::vector<voxicon::OnnxGraph::Node>& nodes, QStringList& outputs) {
    onnx::ModelProto parsed;
    if (!parsed.ParseFromString(std::string_view(model.data(), model.size())))
        return;
    const auto firstOf = [](const auto& names) { return names.empty() ? QString() : QString::fromStdString(names[0]); };
    for (const onnx::NodeProto& node : parsed.graph().node())
        nodes.push_back({QString::fromStdString(node.op_type()), firstOf(node.input()), firstOf(node.output())});
    for (const onnx::ValueInfoProto& output : parsed.graph().output())
        outputs << QString::fromStdString(output.name());
}

void voxiconAddOnnxOutput(QByteArray& model, const QString& layer) {
    // A message that is given twice is merged, which spares parsing the weights again.
    onnx::ModelProto addition;
    addition.mutable_graph()->add_output()->set_name(layer.toStdString());
    model += addition.SerializeAsString();
}
