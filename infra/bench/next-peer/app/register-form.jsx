'use client';
import { useState } from 'react';

const FIELDS = ['fullname', 'mobile_phone', 'business_email', 'company_organization', 'job_title'];

export function RegisterForm() {
  const [values, setValues] = useState({});
  return (
    <form method="post">
      {FIELDS.map((name) => (
        <label key={name}>
          {name}
          <input
            name={name}
            value={values[name] ?? ''}
            onChange={(e) => setValues({ ...values, [name]: e.target.value })}
          />
        </label>
      ))}
      <button type="submit">Register Now</button>
    </form>
  );
}
