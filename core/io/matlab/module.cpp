// Reads MATLAB files, versions 5 to 7.3, through matio.

#include "core/base/text.h"
#include "core/io/array_value.h"
#include "core/io/matlab/hdf5_lock.h"

#include <QFile>

#include <matio.h>

#include <memory>
#include <mutex>

namespace voxicon {
namespace {

constexpr int deepestNesting = 8;
using Variable = std::unique_ptr<matvar_t, decltype(&Mat_VarFree)>;

// matio goes on after a short read, and tells only its log.
thread_local QString complaint;

void log(int level, const char* message) {
    // It also logs each object that it passes over, as every estimated SPM.mat has.
    const bool isOfObject = QByteArrayView(message).contains("is not a supported class");
    if (level <= MATIO_LOG_LEVEL_WARNING && complaint.isEmpty() && !isOfObject)
        complaint = QString::fromUtf8(message);
}

double elementsOf(const matvar_t& variable) {
    double elements = 1;
    for (int axis = 0; axis < variable.rank; ++axis)
        elements *= static_cast<double>(variable.dims[axis]);
    return elements;
}

/// Of the variable and all within it, as far as its header tells.
double sizeOf(const matvar_t* variable, int depth = 0) {
    if (variable == nullptr || depth > deepestNesting)
        return 0;
    double size = variable->class_type == MAT_C_SPARSE ? 0 : elementsOf(*variable);
    if ((variable->class_type == MAT_C_CELL || variable->class_type == MAT_C_STRUCT) && variable->data != nullptr)
        for (std::size_t member = 0; member < variable->nbytes / sizeof(matvar_t*); ++member)
            size += sizeOf(static_cast<matvar_t* const*>(variable->data)[member], depth + 1);
    return size;
}

std::vector<double> numbersOf(const matvar_t& variable) {
    const auto as = [&]<class T>(T /*type*/) {
        const auto* first = static_cast<const T*>(variable.data);
        const std::span values(first, variable.nbytes / sizeof(T));
        return std::vector<double>(values.begin(), values.end());
    };
    switch (variable.data_type) {
    case MAT_T_DOUBLE: return as(double{});
    case MAT_T_SINGLE: return as(float{});
    case MAT_T_INT8: return as(std::int8_t{});
    case MAT_T_UINT8: return as(std::uint8_t{});
    case MAT_T_INT16: return as(std::int16_t{});
    case MAT_T_UTF16:
    case MAT_T_UINT16: return as(std::uint16_t{});
    case MAT_T_INT32: return as(std::int32_t{});
    case MAT_T_UINT32: return as(std::uint32_t{});
    case MAT_T_INT64: return as(std::int64_t{});
    case MAT_T_UINT64: return as(std::uint64_t{});
    default: return {};
    }
}

QStringList rowsOf(const matvar_t& variable) {
    QString letters;
    if (variable.data_type == MAT_T_UTF8)
        letters = QString::fromUtf8(static_cast<const char*>(variable.data), static_cast<qsizetype>(variable.nbytes));
    for (const double code : numbersOf(variable))
        letters += QChar(static_cast<char16_t>(code));
    QStringList rows(std::min(letters.size(), static_cast<qsizetype>(variable.dims[0])));
    if (!rows.empty())
        for (qsizetype at = 0; at < letters.size(); ++at)
            rows[at % rows.size()] += letters[at];
    return rows;
}

ArrayValue::Kind kindOf(const matvar_t& variable) {
    using enum ArrayValue::Kind;
    const matio_classes type = variable.class_type;
    if (type >= MAT_C_DOUBLE && type <= MAT_C_UINT64)
        return variable.isComplex != 0 ? other : numbers;
    switch (type) {
    case MAT_C_CHAR: return texts;
    case MAT_C_CELL: return cells;
    case MAT_C_STRUCT: return structs;
    default: return other;
    }
}

/// Frees each number's memory once it is copied, so that a large file is not held twice.
ArrayValue convert(matvar_t* variable, ArrayDepth wanted, int depth = 0) {
    using enum ArrayValue::Kind;
    if (variable == nullptr || depth > deepestNesting || variable->rank < 2)
        return {};
    ArrayValue value{.name = QString::fromUtf8(variable->name),
                     .kind = kindOf(*variable),
                     .shape = {variable->dims, variable->dims + variable->rank}};
    if (wanted == ArrayDepth::sizes || variable->data == nullptr || value.kind == other)
        return value;
    if (value.kind == numbers) {
        value.numbers = numbersOf(*variable);
    } else if (value.kind == texts) {
        value.texts = rowsOf(*variable);
    } else {
        if (value.kind == structs)
            for (unsigned field = 0; field < Mat_VarGetNumberOfFields(variable); ++field)
                value.fields << QString::fromUtf8(Mat_VarGetStructFieldnames(variable)[field]);
        auto** members = static_cast<matvar_t**>(variable->data);
        for (std::size_t member = 0; member < variable->nbytes / sizeof(matvar_t*); ++member) {
            value.members.push_back(convert(members[member], wanted, depth + 1));
            Mat_VarFree(std::exchange(members[member], nullptr));
        }
    }
    return value;
}

} // namespace
} // namespace voxicon

extern "C" Q_DECL_EXPORT voxicon::MatlabReader voxiconReadMatlab;

void voxiconReadMatlab(const QString& path, voxicon::ArrayDepth depth, double mostElements,
                       std::vector<voxicon::ArrayValue>& variables, QString& failure) {
    using namespace voxicon;
    std::unique_lock lock(hdf5Mutex());
    static const int logging = Mat_LogInitFunc("matio", voxicon::log);
    std::ignore = logging;
    complaint.clear();
    const std::unique_ptr<mat_t, decltype(&Mat_Close)> file(Mat_Open(qUtf8Printable(path), MAT_ACC_RDONLY), Mat_Close);
    if (!file) {
        failure = Tr::tr("this is not a MATLAB file, or it is damaged");
        return;
    }
    if (Mat_GetVersion(file.get()) != MAT_FT_MAT73)
        lock.unlock();
    while (const Variable variable{Mat_VarReadNextInfo(file.get()), Mat_VarFree}) {
        mostElements -= sizeOf(variable.get());
        if (mostElements < 0) {
            failure = Tr::tr("its arrays are beyond the limit of size");
            return;
        }
        if (depth == ArrayDepth::contents && kindOf(*variable) != ArrayValue::Kind::other &&
            Mat_VarReadDataAll(file.get(), variable.get()) != 0 && complaint.isEmpty())
            complaint = QString::fromUtf8(variable->name);
        if (!complaint.isEmpty())
            break;
        if (variable->name != nullptr && *variable->name != 0) // the nameless one is the inner state of objects
            variables.push_back(convert(variable.get(), depth));
    }
    if (!complaint.isEmpty())
        failure = fill(Tr::tr("the file is truncated or damaged (%1). Copy or download it again"), complaint);
}
