// Reads the datasets of a plain HDF5 file. Those within groups are named like group.dataset.

#include "core/base/text.h"
#include "core/io/array_value.h"
#include "core/io/matlab/hdf5_lock.h"

#include <QFile>

#include <hdf5.h>

namespace voxicon {
namespace {

class Handle {
public:
    explicit Handle(hid_t id) : id_(id) {}
    ~Handle() {
        if (id_ >= 0)
            H5Idec_ref(id_);
    }
    Q_DISABLE_COPY_MOVE(Handle)
    operator hid_t() const { return id_; }

private:
    hid_t id_;
};

herr_t listDataset(hid_t /*file*/, const char* name, const H5O_info2_t* info, void* names) {
    if (info->type == H5O_TYPE_DATASET)
        static_cast<QByteArrayList*>(names)->append(name);
    return 0;
}

bool readTexts(hid_t dataset, hid_t type, std::size_t size, QStringList& texts) {
    if (H5Tis_variable_str(type) > 0) {
        std::vector<char*> strings(size);
        const bool isRead =
            H5Dread(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, static_cast<void*>(strings.data())) >= 0;
        for (char* string : strings) {
            texts << QString::fromUtf8(string);
            H5free_memory(string);
        }
        return isRead;
    }
    const auto width = static_cast<qsizetype>(H5Tget_size(type));
    QByteArray bytes(static_cast<qsizetype>(size) * width, 0);
    const bool isRead = H5Dread(dataset, type, H5S_ALL, H5S_ALL, H5P_DEFAULT, bytes.data()) >= 0;
    for (qsizetype at = 0; at < bytes.size(); at += width)
        texts << QString::fromUtf8(bytes.sliced(at, width)).section(QChar::Null, 0, 0);
    return isRead;
}

} // namespace
} // namespace voxicon

extern "C" Q_DECL_EXPORT voxicon::MatlabReader voxiconReadHdf5;

void voxiconReadHdf5(const QString& path, voxicon::ArrayDepth depth, double mostElements,
                     std::vector<voxicon::ArrayValue>& variables, QString& failure) {
    using namespace voxicon;
    using enum ArrayValue::Kind;
    const std::scoped_lock lock(hdf5Mutex());
    H5Eset_auto2(H5E_DEFAULT, nullptr, nullptr);
    const Handle file(H5Fopen(qUtf8Printable(path), H5F_ACC_RDONLY, H5P_DEFAULT));
    QByteArrayList names;
    if (file < 0 || H5Ovisit3(file, H5_INDEX_NAME, H5_ITER_INC, listDataset, &names, H5O_INFO_BASIC) < 0)
        failure = Tr::tr("this is not an HDF5 file, or it is damaged");
    if (failure.isEmpty()) {
        for (const QByteArray& name : names) {
            const Handle dataset(H5Dopen2(file, name.constData(), H5P_DEFAULT));
            const Handle space(H5Dget_space(dataset));
            const Handle type(H5Dget_type(dataset));
            const H5T_class_t family = H5Tget_class(type);
            std::vector<hsize_t> shape(std::max(0, H5Sget_simple_extent_ndims(space)));
            H5Sget_simple_extent_dims(space, shape.data(), nullptr);
            ArrayValue& value =
                variables.emplace_back(ArrayValue{.name = QString::fromUtf8(name).replace('/', '.'),
                                                  .kind = family == H5T_FLOAT || family == H5T_INTEGER ? numbers
                                                          : family == H5T_STRING                       ? texts
                                                                                                       : other,
                                                  .shape = {shape.begin(), shape.end()},
                                                  .columnMajor = false});
            const auto size = static_cast<std::size_t>(std::max<hssize_t>(0, H5Sget_simple_extent_npoints(space)));
            mostElements -=
                static_cast<double>(size) * static_cast<double>(value.kind == texts ? H5Tget_size(type) : 1);
            if (mostElements < 0) {
                failure = Tr::tr("its arrays are beyond the limit of size");
                return;
            }
            if (depth == ArrayDepth::sizes || value.kind == other || size == 0)
                continue;
            value.numbers.resize(value.kind == numbers ? size : 0);
            if (value.kind == texts
                    ? !readTexts(dataset, type, size, value.texts)
                    : H5Dread(dataset, H5T_NATIVE_DOUBLE, H5S_ALL, H5S_ALL, H5P_DEFAULT, value.numbers.data()) < 0)
                failure = fill(Tr::tr("the file is truncated or damaged (%1). Copy or download it again"), value.name);
        }
    }
}
