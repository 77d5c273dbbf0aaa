#include "core/data/raw/itk/module.h"

#include "core/base/text.h"

#include <itkAffineTransform.h>
#include <itkCompositeTransform.h>
#include <itkEuler3DTransform.h>
#include <itkHDF5TransformIOFactory.h>
#include <itkMatlabTransformIOFactory.h>
#include <itkMattesMutualInformationImageToImageMetricv4.h>
#include <itkRegularStepGradientDescentOptimizerv4.h>
#include <itkTransformFactory.h>
#include <itkTransformFileReader.h>
#include <itkTxtTransformIOFactory.h>

#include <mutex>

namespace voxicon {
namespace {

using Image = itk::Image<float, 3>;
using Linear = itk::MatrixOffsetTransformBase<double, 3, 3>;

/// Lengths are in units of a head's radius, so that a step moves it alike whether it turns, scales or shifts.
constexpr double unit = 60;

void startItk() {
    static std::once_flag once;
    std::call_once(once, [] {
        itk::MultiThreaderBase::SetGlobalMaximumNumberOfThreads(1); // or sums would depend on their number
        itk::MultiThreaderBase::SetGlobalDefaultThreader(itk::MultiThreaderBase::ThreaderEnum::Platform);
        itk::Object::GlobalWarningDisplayOff();
        itk::TxtTransformIOFactory::RegisterOneFactory();
        itk::MatlabTransformIOFactory::RegisterOneFactory();
        itk::HDF5TransformIOFactory::RegisterOneFactory();
        itk::TransformFactory<Linear>::RegisterTransform(); // which Convert3D and fMRIPrep write
    });
}

Image::Pointer toItk(const UprightImage& source) {
    const auto image = Image::New();
    Image::SizeType size;
    Image::PointType origin;
    for (int axis = 0; axis < 3; ++axis) {
        size[axis] = source.shape[axis];
        origin[axis] = source.origin[axis] / unit;
    }
    image->SetRegions(size);
    image->SetOrigin(origin);
    image->SetSpacing(Image::SpacingType(source.spacing / unit));
    image->Allocate();
    std::ranges::copy(source.values, image->GetBufferPointer());
    return image;
}

void align(Alignment& alignment) {
    using Metric = itk::MattesMutualInformationImageToImageMetricv4<Image, Image>;
    const auto points = Metric::FixedSampledPointSetType::New();
    Linear::InputPointType centre{};
    for (const Triple& sample : alignment.samples) {
        Metric::FixedSampledPointSetType::PointType point;
        for (int axis = 0; axis < 3; ++axis) {
            point[axis] = static_cast<float>(sample[axis] / unit);
            centre[axis] += sample[axis] / unit / static_cast<double>(alignment.samples.size());
        }
        points->SetPoint(points->GetNumberOfPoints(), point);
    }
    Linear::MatrixType matrix;
    Linear::OutputVectorType offset;
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column)
            matrix(row, column) = alignment.transform[row][column];
        offset[row] = alignment.transform[row][3] / unit;
    }
    const Linear::Pointer transform = alignment.rigid ? Linear::Pointer(itk::Euler3DTransform<double>::New())
                                                      : Linear::Pointer(itk::AffineTransform<double, 3>::New());
    transform->SetCenter(centre);
    transform->SetMatrix(matrix);
    transform->SetOffset(offset);

    const auto metric = Metric::New();
    metric->SetFixedImage(toItk(alignment.fixed));
    metric->SetMovingImage(toItk(alignment.moving));
    metric->SetMovingTransform(transform);
    metric->SetNumberOfHistogramBins(32);
    metric->SetUseFixedImageGradientFilter(false);
    metric->SetUseMovingImageGradientFilter(false);
    metric->SetFixedSampledPointSet(points);
    metric->SetUseSampledPointSet(true);
    metric->Initialize();

    const auto optimiser = itk::RegularStepGradientDescentOptimizerv4<double>::New();
    optimiser->SetMetric(metric);
    optimiser->SetLearningRate(alignment.firstStep / unit);
    optimiser->SetMinimumStepLength(alignment.lastStep / unit);
    optimiser->SetRelaxationFactor(0.75);
    optimiser->SetNumberOfIterations(150);
    optimiser->AddObserver(itk::IterationEvent(), [&](const itk::EventObject&) {
        if (alignment.cancelled())
            optimiser->StopOptimization();
    });
    optimiser->StartOptimization();
    alignment.information = -optimiser->GetValue();
    for (int row = 0; row < 3; ++row) {
        for (int column = 0; column < 3; ++column)
            alignment.transform[row][column] = transform->GetMatrix()(row, column);
        alignment.transform[row][3] = unit * transform->GetOffset()[row];
    }
}

} // namespace

extern "C" Q_DECL_EXPORT void voxiconAlign(Alignment& alignment) {
    try {
        startItk();
        align(alignment);
    } catch (const itk::ExceptionObject& error) {
        alignment.failure = error.GetDescription();
    }
}

extern "C" Q_DECL_EXPORT void voxiconApplyTransform(const QString& path, std::span<Triple> points, bool* isLinear,
                                                    QString* failure) {
    static std::mutex mutex; // HDF5 is not built for threads
    const std::scoped_lock lock(mutex);
    try {
        startItk();
        const auto reader = itk::TransformFileReaderTemplate<double>::New();
        reader->SetFileName(path.toStdString());
        reader->Update();
        const auto* transform =
            dynamic_cast<const itk::Transform<double, 3, 3>*>(reader->GetTransformList()->front().GetPointer());
        if (transform == nullptr)
            throw itk::ExceptionObject();
        if (const auto held = reader->GetTransformList()->size(); held > 1)
            *failure =
                fill(Tr::tr("it holds %1 transforms, as a record of motion does. Give the one to the template"), held);
        *isLinear = transform->IsLinear();
        for (Triple& point : points) { // ITK's world is LPS
            const auto moved = transform->TransformPoint(itk::MakePoint(-point[0], -point[1], point[2]));
            point = {-moved[0], -moved[1], moved[2]};
        }
    } catch (const itk::ExceptionObject&) {
        *failure = Tr::tr("this is not a transform of ITK, ANTs, FLIRT or SPM");
    }
}

} // namespace voxicon
