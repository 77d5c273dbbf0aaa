// Runs image networks through ONNX Runtime.

#include "core/base/matrix.h"
#include "core/features/images/image_network.h"

#include <QFloat16>
#include <QImageReader>
#include <QPainter>

#include <core/session/onnxruntime_cxx_api.h>

namespace voxicon {
namespace {

decltype(auto) asUsersError(const auto& step) {
    try {
        return step();
    } catch (const Ort::Exception& error) {
        throw Error(
            fill(Tr::tr("the network cannot be run: %1"), QString::fromUtf8(error.what()).simplified().right(300)));
    }
}

float channelValue(Preprocess preprocess, QRgb pixel, int channel) {
    const std::array<float, 3> rgb{static_cast<float>(qRed(pixel)), static_cast<float>(qGreen(pixel)),
                                   static_cast<float>(qBlue(pixel))};
    constexpr std::array mean{0.485F, 0.456F, 0.406F};
    constexpr std::array spread{0.229F, 0.224F, 0.225F};
    constexpr std::array caffeMean{103.939F, 116.779F, 123.68F};
    switch (preprocess) {
    case Preprocess::imagenet: return (rgb[channel] / 255 - mean[channel]) / spread[channel];
    case Preprocess::caffe: return rgb[2 - channel] - caffeMean[channel];
    case Preprocess::unit: return rgb[channel] / 255;
    case Preprocess::centred: return rgb[channel] / 127.5F - 1;
    default: return rgb[channel];
    }
}

class OnnxNetwork : public ImageNetwork {
public:
    OnnxNetwork(const QByteArray& onnx, Preprocess preprocess, Pool pool) : preprocess_(preprocess), pool_(pool) {
        static const Ort::Env environment(ORT_LOGGING_LEVEL_FATAL);
        Ort::SessionOptions options;
        options.SetIntraOpNumThreads(1); // the scheduler spreads batches over the cores
        session_ = Ort::Session(environment, onnx.constData(), onnx.size(), options);
        QStringList sizes;
        if (session_.GetInputCount() == 1 && session_.GetInputTypeInfo(0).GetONNXType() == ONNX_TYPE_TENSOR) {
            const Ort::TypeInfo input = session_.GetInputTypeInfo(0);
            shape_ = input.GetTensorTypeAndShapeInfo().GetShape();
            type_ = input.GetTensorTypeAndShapeInfo().GetElementType();
            for (const std::int64_t size : shape_)
                sizes << (size > 0 ? toText(size) : "?");
        }
        const auto isChannels = [&](int axis) { return shape_[axis] == 1 || shape_[axis] == 3; };
        const bool real =
            type_ == ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT || type_ == ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16;
        if (shape_.size() != 4 || !real || (!isChannels(1) && !isChannels(3)) || std::ranges::max(shape_) > 4096)
            throw Error(
                fill(Tr::tr("the network's input is not one batch of images as floats, with 1 or 3 channels. It has %1 "
                            "input(s) of size %2"),
                     session_.GetInputCount(), sizes.join(" × ")));
        channelsFirst_ = isChannels(1);
        for (int axis = 1; axis < 4; ++axis)
            shape_[axis] = shape_[axis] > 0 ? shape_[axis] : 224;
    }

    [[nodiscard]] int batchSize() const override { return shape_[0] > 0 ? static_cast<int>(shape_[0]) : 8; }

    [[nodiscard]] bool takesChannelsFirst() const override { return channelsFirst_; }

    [[nodiscard]] std::vector<float> prepare(const QString& file) const override {
        QImageReader reader(file);
        reader.setAutoTransform(true);
        reader.setDecideFormatFromContent(true);
        const QImage source = reader.read();
        if (source.isNull())
            throw Error(fill(Tr::tr("the image cannot be read (%1). Replace or remove it"), reader.errorString()));
        // As these networks are trained: fill the frame, and keep the middle.
        QImage frame(static_cast<int>(shape_[channelsFirst_ ? 3 : 2]), static_cast<int>(shape_[channelsFirst_ ? 2 : 1]),
                     QImage::Format_RGB32);
        frame.fill(Qt::white);
        const QImage scaled = source.convertToFormat(QImage::Format_ARGB32)
                                  .scaled(frame.size(), Qt::KeepAspectRatioByExpanding, Qt::SmoothTransformation);
        QPainter(&frame).drawImage((frame.width() - scaled.width()) / 2, (frame.height() - scaled.height()) / 2,
                                   scaled);
        const auto channels = static_cast<int>(shape_[channelsFirst_ ? 1 : 3]);
        const int pixels = frame.width() * frame.height();
        std::vector<float> values(static_cast<std::size_t>(channels) * pixels);
        for (int at = 0; at < pixels; ++at) {
            const QRgb pixel = reinterpret_cast<const QRgb*>(frame.constBits())[at];
            for (int channel = 0; channel < channels; ++channel)
                values[channelsFirst_ ? channel * pixels + at : at * channels + channel] =
                    channelValue(preprocess_, channels == 1 ? 0x010101U * qGray(pixel) : pixel, channel);
        }
        return values;
    }

    [[nodiscard]] std::vector<Responses> run(std::span<const std::vector<float>> images,
                                             std::span<const Layer> layers) const override {
        return asUsersError([&] {
            std::vector<std::int64_t> shape = shape_;
            shape[0] = shape[0] > 0 ? shape[0] : count(images);
            std::vector<float> batch(shape[0] * images[0].size());
            for (std::size_t image = 0; image < images.size(); ++image)
                std::ranges::copy(images[image], &batch[image * images[0].size()]);
            Ort::Value input =
                Ort::Value::CreateTensor(Ort::AllocatorWithDefaultOptions(), shape.data(), shape.size(), type_);
            if (type_ == ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT)
                std::ranges::copy(batch, input.GetTensorMutableData<float>());
            else
                qFloatToFloat16(static_cast<qfloat16*>(input.GetTensorMutableRawData()), batch.data(), count(batch));
            const std::string inputName = session_.GetInputNames()[0];
            QByteArrayList names(count(layers));
            std::vector<const char*> outputNames(layers.size());
            for (int at = 0; at < count(layers); ++at)
                outputNames[at] = (names[at] = layers[at].name.toUtf8()).constData();
            const std::vector<Ort::Value> outputs =
                session_.Run({}, std::array{inputName.c_str()}.data(), &input, 1, outputNames.data(), layers.size());
            std::vector<Responses> responses(layers.size());
            for (int at = 0; at < count(layers); ++at)
                responses[at] = split(outputs[at], shape[0], count(images), layers[at].hasChannelsFirst);
            return responses;
        });
    }

private:
    [[nodiscard]] Responses split(const Ort::Value& output, std::int64_t batch, int images, bool channelsFirst) const {
        const Ort::TensorTypeAndShapeInfo about = output.GetTensorTypeAndShapeInfo();
        const std::vector<std::int64_t> shape = about.GetShape();
        std::vector<float> values(about.GetElementCount());
        if (about.GetElementType() == ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT)
            std::copy_n(output.GetTensorData<float>(), values.size(), values.begin());
        else if (about.GetElementType() == ONNX_TENSOR_ELEMENT_DATA_TYPE_FLOAT16)
            qFloatFromFloat16(values.data(), static_cast<const qfloat16*>(output.GetTensorRawData()), count(values));
        else
            values.clear();
        if (values.empty() || shape.empty() || shape[0] != batch)
            throw Error(Tr::tr("the layer does not hold real numbers for each image. Choose another"));
        const auto each = static_cast<int>(count(values) / batch);
        const int features =
            shape.size() == 4 && pool_ == Pool::average ? static_cast<int>(shape[channelsFirst ? 1 : 3]) : each;
        const int places = each / features;
        Responses result(images, std::vector<float>(features));
        for (int image = 0; image < images; ++image)
            for (int at = 0; at < each; ++at)
                result[image][channelsFirst ? at / places : at % features] +=
                    values[image * each + at] / static_cast<float>(places);
        return result;
    }

    mutable Ort::Session session_{nullptr}; // Run is safe on several threads, though not declared const
    Preprocess preprocess_;
    Pool pool_;
    std::vector<std::int64_t> shape_;
    ONNXTensorElementDataType type_ = ONNX_TENSOR_ELEMENT_DATA_TYPE_UNDEFINED;
    bool channelsFirst_ = true;
};

} // namespace
} // namespace voxicon

extern "C" Q_DECL_EXPORT voxicon::ImageNetworkLoader voxiconLoadNetwork;

void voxiconLoadNetwork(const QByteArray& onnx, voxicon::Preprocess preprocess, voxicon::Pool pool,
                        std::unique_ptr<voxicon::ImageNetwork>& network) {
    network = voxicon::asUsersError([&] { return std::make_unique<voxicon::OnnxNetwork>(onnx, preprocess, pool); });
}
