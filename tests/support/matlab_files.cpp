#include "tests/support/matlab_files.h"

#include <hdf5.h>
#include <matio.h>

namespace voxicon::test {
namespace {

matvar_t* numbers(const Matrix& values, const char* name = nullptr) {
    Matrix byColumn = values.transposed();
    std::array<std::size_t, 2> shape{static_cast<std::size_t>(values.rows()),
                                     static_cast<std::size_t>(values.columns())};
    return Mat_VarCreate(name, MAT_C_DOUBLE, MAT_T_DOUBLE, 2, shape.data(), byColumn.values().data(), 0);
}

matvar_t* text(QString string) {
    std::array<std::size_t, 2> shape{1, static_cast<std::size_t>(string.size())};
    return Mat_VarCreate(nullptr, MAT_C_CHAR, MAT_T_UINT16, 2, shape.data(), string.data(), 0);
}

matvar_t* cells(const char* name, int size, const std::function<matvar_t*(int)>& cell) {
    std::array<std::size_t, 2> shape{static_cast<std::size_t>(size), 1};
    matvar_t* all = Mat_VarCreate(name, MAT_C_CELL, MAT_T_CELL, 2, shape.data(), nullptr, 0);
    for (int index = 0; index < size; ++index)
        Mat_VarSetCell(all, index, cell(index));
    return all;
}

matvar_t* structs(const char* name, int size, std::vector<const char*> fields, const QString& leftOut,
                  const std::function<matvar_t*(int, const QString&)>& value) {
    std::erase_if(fields, [&](const char* field) { return leftOut == field; });
    const std::array<std::size_t, 2> shape{1, static_cast<std::size_t>(size)};
    fields.push_back(nullptr);
    matvar_t* all = Mat_VarCreateStruct2(name, 2, shape.data(), fields.data());
    for (int index = 0; index < size; ++index)
        for (int field = 0; field + 1 < count(fields); ++field)
            Mat_VarSetStructFieldByIndex(all, field, index, value(index, fields[field]));
    return all;
}

QString save(const QString& path, bool version73, const std::vector<matvar_t*>& variables) {
    mat_t* file = Mat_CreateVer(qUtf8Printable(path), nullptr, version73 ? MAT_FT_MAT73 : MAT_FT_MAT5);
    for (matvar_t* variable : variables) {
        Mat_VarWrite(file, variable, MAT_COMPRESSION_ZLIB);
        Mat_VarFree(variable);
    }
    Mat_Close(file);
    return path;
}

} // namespace

QString writeMatlabMatrix(const QString& path, const Matrix& values, const QStringList& labels, bool version73) {
    std::vector variables{numbers(values, "values")};
    if (!labels.empty())
        variables.push_back(cells("words", count(labels), [&](int index) { return text(labels[index]); }));
    return save(path, version73, variables);
}

QString writeMatlabArray(const QString& path, const char* owner, const char* name, std::vector<std::size_t> shape,
                         std::vector<double> values) {
    matvar_t* array = Mat_VarCreate(name, MAT_C_DOUBLE, MAT_T_DOUBLE, count(shape), shape.data(), values.data(), 0);
    std::array<std::size_t, 2> vast{60'000, 60'000};
    std::vector<mat_uint32_t> columnStarts(vast[1] + 1, 1);
    columnStarts[0] = 0;
    mat_uint32_t row = 0;
    double one = 1;
    mat_sparse_t sparse{1, &row, 1, columnStarts.data(), static_cast<mat_uint32_t>(columnStarts.size()), 1, &one};
    save(path, false,
         {owner == nullptr ? array : structs(owner, 1, {name}, {}, [&](int, const QString&) { return array; }),
          Mat_VarCreate("filter", MAT_C_SPARSE, MAT_T_DOUBLE, 2, vast.data(), &sparse, 0)});

    // matio writes no objects, so these are version 5's own words: a 1 × 1 cell "V" that holds an empty object.
    const std::array<std::int32_t, 30> object{
        14, 112, 6, 8, MAT_C_CELL,   0, 5, 8, 1, 1, 0x10001, 'V', // the cell
        14, 64,  6, 8, MAT_C_OBJECT, 0, 5, 8, 1, 1, 1,       0,   0x10001, 'n', 0x40005, 32, 1, 0};
    QFile file(path);
    if (file.open(QIODevice::Append))
        file.write(QByteArrayView(std::as_bytes(std::span(object))).toByteArray());
    return path;
}

QString writeHdf5(const QString& path, const char* name, const std::vector<std::size_t>& shape,
                  std::span<const double> values) {
    const std::vector<hsize_t> sizes(shape.begin(), shape.end());
    const hid_t file = H5Fcreate(qUtf8Printable(path), H5F_ACC_TRUNC, H5P_DEFAULT, H5P_DEFAULT);
    const hid_t space = H5Screate_simple(count(sizes), sizes.data(), nullptr);
    const hid_t dataset = H5Dcreate2(file, name, H5T_NATIVE_DOUBLE, space, H5P_DEFAULT, H5P_DEFAULT, H5P_DEFAULT);
    H5Dwrite(dataset, H5T_NATIVE_DOUBLE, H5S_ALL, H5S_ALL, H5P_DEFAULT, values.data());
    for (const hid_t handle : {dataset, space, file})
        H5Idec_ref(handle);
    return path;
}

QString writeSpmModel(const QString& path, const QStringList& names, const QStringList& conditions) {
    const auto condition = [&](int index, const QString& field) {
        Matrix onsets(2, 1, index);
        onsets(1, 0) += 10;
        return field == "name" ? cells(nullptr, 1, [&](int) { return text(conditions[index]); })
                               : numbers(field == "ons" ? onsets : Matrix(2, 1, index + 1));
    };
    const auto design = [&](int, const QString& field) {
        if (field == "Sess")
            return structs(nullptr, 2, {"U"}, {}, [&](int, const QString&) {
                return structs(nullptr, count(conditions), {"name", "ons", "dur"}, {}, condition);
            });
        return structs(nullptr, 1, {"name"}, {}, [&](int, const QString&) {
            return cells(nullptr, count(names), [&](int index) { return text(names[index]); });
        });
    };
    return save(path, false, {structs("SPM", 1, {"xX", "Sess"}, conditions.empty() ? "Sess" : "", design)});
}

QString writeRdms(const QString& path, const QStringList& names, const std::vector<Matrix>& matrices) {
    return save(path, false, {structs("RDMs", count(names), {"RDM", "name"}, {}, [&](int at, const QString& field) {
                    return field == "name" ? text(names[at]) : numbers(matrices[at]);
                })});
}

QString writeMitchellFile(const QString& path, const Matrix& trials, int stimuli, const QString& leftOutField) {
    Matrix coordinates(trials.columns(), 3, 8);
    for (int voxel = 0; voxel < trials.columns(); ++voxel) {
        const int row = voxel / 10;
        coordinates(voxel, 0) = 20 + voxel % 10;
        coordinates(voxel, 1) = 30 + row;
    }
    const auto meta = [&](int, const QString& field) {
        return numbers(field == "colToCoord" ? coordinates
                                             : Matrix(1, 1,
                                                      field == "dimx"   ? 51
                                                      : field == "dimy" ? 61
                                                                        : 23));
    };
    const auto info = [&](int trial, const QString& field) {
        const int epoch = 1 + trial / stimuli;
        return field == "epoch" ? numbers(Matrix(1, 1, epoch))
                                : text(field == "word"            ? words(stimuli)[trial % stimuli]
                                       : trial % stimuli % 2 == 0 ? "even"
                                                                  : "odd");
    };
    const auto data = [&](int trial) {
        Matrix row(1, trials.columns());
        std::ranges::copy(trials.row(trial), row.values().begin());
        return numbers(row);
    };
    return save(path, false,
                {structs("meta", 1, {"dimx", "dimy", "dimz", "colToCoord"}, leftOutField, meta),
                 structs("info", trials.rows(), {"cond", "word", "epoch"}, leftOutField, info),
                 cells("data", trials.rows(), data)});
}

} // namespace voxicon::test
